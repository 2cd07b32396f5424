import { parseArgs } from "node:util";
import sirv from "sirv";
import { readWholeNumber } from "../../package/expressions/number.ts";
import type { Command } from "../command.ts";
import { listenOnLocalhost, openBrowser, usualPort } from "../localhost.ts";
import { siteFolder } from "../site-folder.ts";

export default {
  usage: "[--port N] [--open]",
  summary: `Serve the lab to this computer, on port ${usualPort} or else on a free one. In a terminal, --open shows it in the browser.`,
  async run(args) {
    const options = { port: { type: "string" }, open: { type: "boolean" } } as const;
    const { values } = parseArgs({ args, options });
    const port = values.port === undefined ? undefined : readWholeNumber(values.port, "--port", 0);
    const address = await listenOnLocalhost(sirv(siteFolder, { dev: true }), port);
    console.log(`\nGap Lab is at ${address} (Ctrl+C stops it)`);
    if (values.open && process.stdout.isTTY) {
      openBrowser(address);
    }
    return 0;
  },
} satisfies Command;
