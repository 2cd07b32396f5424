import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { readWholeNumber } from "../../src/expression/number.ts";
import type { Command } from "../command.ts";
import { siteFolder } from "../site-folder.ts";

const usualPort = 8080;

function listen(server: Server, port: number): Promise<unknown> {
  return once(server.listen(port, "127.0.0.1"), "listening");
}

export default {
  usage: "[--port N]",
  summary: `Serve the lab to this computer, on port ${usualPort} or else on a free one.`,
  async run(args) {
    const { values } = parseArgs({ args, options: { port: { type: "string" } } });
    const server = createServer(sirv(siteFolder, { dev: true }));
    if (values.port === undefined) {
      await listen(server, usualPort).catch(() => listen(server, 0));
    } else {
      await listen(server, readWholeNumber(values.port, "--port", 0));
    }
    const { port } = server.address() as AddressInfo;
    console.log(`\nGap Lab is at http://localhost:${port}/ (Ctrl+C stops it)`);
    return 0;
  },
} satisfies Command;
