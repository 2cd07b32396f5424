import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const inTerminal = ["--import", "data:text/javascript,process.stdout.isTTY = true"];
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

/** Starts the command with a PATH that has nothing but these shell scripts. */
function serve(args, { nodeFlags = [], programs = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gaplab-"));
  for (const [name, script] of Object.entries(programs)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const command = [...nodeFlags, "dist/package/cli.js", "serve", ...args];
  const child = spawn(process.execPath, command, { env: { PATH: folder } });
  onTestFinished(() => {
    child.kill();
    rmSync(folder, { recursive: true });
  });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      said += text;
    });
  }
  async function address() {
    await eventually(() => said).toMatch(/http:\S+ /);
    return said.match(/http:\S+/)[0];
  }
  return { child, folder, address, said: () => said };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const pageAt = async (address) => (await fetch(address)).text();

test("the address works, whichever loopback address localhost stands for", async () => {
  const address = await serve(["--port", "0"]).address();
  for (const host of ["localhost", "127.0.0.1", ...(hasIpv6 ? ["[::1]"] : [])]) {
    expect(await pageAt(address.replace("localhost", host))).toContain("<gap-site>");
  }
});

test.runIf(hasIpv6)("a port that another program has on ::1 is refused", async () => {
  const other = createServer().listen(0, "::1");
  await once(other, "listening");
  onTestFinished(() => void other.close());
  const { child, said } = serve(["--port", String(other.address().port)]);
  expect(await once(child, "close")).toEqual([2, null]);
  expect(said()).toContain("already in use");
});

test("--open starts the browser in a terminal", async () => {
  const record = 'echo "$1" > "$PATH/opened"';
  const programs = { "xdg-open": record, open: record };
  const { address, folder } = serve(["--port", "0", "--open"], { nodeFlags: inTerminal, programs });
  await eventually(() => readFileSync(join(folder, "opened"), "utf8").trim()).toBe(await address());
});

test("--open says when there is no browser, and tries none outside a terminal", async () => {
  const piped = serve(["--port", "0", "--open"]);
  await pageAt(await piped.address());
  const typed = serve(["--port", "0", "--open"], { nodeFlags: inTerminal });
  await eventually(typed.said).toContain("open that address yourself");
  expect(await pageAt(await typed.address())).toContain("<gap-site>");
  expect(piped.said()).not.toContain("open that address");
});
