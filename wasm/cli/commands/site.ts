import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readAddress } from "../../package/support/address.ts";
import { InputError } from "../../package/support/errors.ts";
import { type Command, onlyArgument } from "../command.ts";
import { siteFolder } from "../site-folder.ts";

function declareBase(page: string, base: string): void {
  const declared = `data-gaplab-base="${base.replace(/[&"]/g, encodeURIComponent)}"`;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(/data-gaplab-base=".*?"/, () => declared),
  );
}

/** An earlier copy of the lab may be replaced, but not someone's own page. */
function requireReplaceable(page: string): void {
  if (existsSync(page) && !/<gap-(site|embed)>/.test(readFileSync(page, "utf8"))) {
    throw new InputError(page, "is not Gap Lab's, and would be overwritten. Give another folder");
  }
}

export default {
  usage: "DIR [--base URL]",
  summary: "Write the lab into a folder, for any static host. Shared links point to the base.",
  async run(args) {
    const options = { base: { type: "string" } } as const;
    const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
    const folder = onlyArgument(positionals, "folder");
    const base = values.base === undefined ? undefined : readAddress(values.base, "--base");
    const pages = ["index.html", "embed.html"].map((name) => join(folder, name));
    pages.forEach(requireReplaceable);
    cpSync(siteFolder, folder, { recursive: true });
    if (base) {
      for (const page of pages) {
        declareBase(page, base);
      }
    }
    console.log(`Wrote the lab to ${folder}. Open index.html there, or upload the folder.`);
    return 0;
  },
} satisfies Command;
