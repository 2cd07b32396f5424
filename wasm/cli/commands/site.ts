import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readAddress } from "../../src/address.ts";
import { type Command, only } from "../command.ts";
import { siteFolder } from "../site-folder.ts";

function declareBase(page: string, base: string): void {
  const declared = `data-gaplab-base="${base.replace(/[&"]/g, encodeURIComponent)}"`;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/data-gaplab-base=".*?"/, () => declared),
  );
}

export default {
  usage: "DIR [--base URL]",
  summary: "Write the lab into a folder, for any static host. Shared links point to the base.",
  async run(args) {
    const options = { base: { type: "string" } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    const folder = only(positionals, "folder");
    const base = values.base === undefined ? undefined : readAddress(values.base, "--base");
    cpSync(siteFolder, folder, { recursive: true });
    if (base) {
      declareBase(join(folder, "index.html"), base);
      declareBase(join(folder, "embed.html"), base);
    }
    console.log(`Wrote the lab to ${folder}. Open index.html there, or upload the folder.`);
    return 0;
  },
} satisfies Command;
