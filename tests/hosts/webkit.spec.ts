import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { smokeTest } from "./smoke.ts";
import { test } from "./tools.ts";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function command(address, body) {
  const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  expect(response.ok, JSON.stringify(value)).toBe(true);
  return value;
}

test("WebKit", async ({ folder, host }) => {
  const port = await freePort();
  const service = `http://127.0.0.1:${port}`;
  const args = ["--auto-servernum", "WebKitWebDriver", `--port=${port}`];
  const group = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  try {
    await expect(() => fetch(`${service}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await command(`${service}/session`, { capabilities: {} });
    const session = `${service}/session/${sessionId}`;
    const driver = {
      goto: (url) => command(`${session}/url`, { url }),
      evaluate: (code) =>
        command(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    };
    await smokeTest(driver, folder, host);
  } finally {
    // The display, the driver and the browser are one process group.
    process.kill(-group.pid);
  }
});
