import { cpSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Command, only } from "../command.ts";
import { siteFolder } from "../site-folder.ts";

export default {
  usage: "DIR",
  summary: "Write the lab into a folder, for any static host.",
  async run(args) {
    const folder = only(parseArgs({ args, allowPositionals: true }).positionals, "folder");
    cpSync(siteFolder, folder, { recursive: true });
    console.log(`Wrote the lab to ${folder}. Open index.html there, or upload the folder.`);
    return 0;
  },
} satisfies Command;
