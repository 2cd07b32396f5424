// Drives WebKitGTK by the WebDriver protocol, on a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Driver } from "../browser/tab.ts";

/** WebDriver's codes for the named keys that the tests press. */
const keyCodes = { Enter: "\ue007", ArrowLeft: "\ue012" };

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
  if (!response.ok) {
    throw new Error(`WebKit: ${value.error}: ${value.message}`);
  }
  return value;
}

/** Starts the browser, and gives the address of its session. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export async function otherBrowser({}, use) {
  const port = await freePort();
  const service = `http://127.0.0.1:${port}`;
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
  const args = [...display, "WebKitWebDriver", `--port=${port}`];
  // The virtual display has no GPU, and imitating one is slow.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const group = spawn("xvfb-run", args, { detached: true, stdio: "ignore", env });
  try {
    await expect(() => fetch(`${service}/status`)).toPass({ timeout: 60_000 });
    const { sessionId } = await command(`${service}/session`, { capabilities: {} });
    await use(`${service}/session/${sessionId}`);
  } finally {
    // The display, the driver and the browser are one process group.
    process.kill(-group.pid);
  }
}

export async function driver({ otherBrowser: session }, use) {
  const act = (type, actions) =>
    command(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const strokesOf = (key) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: keyCodes[key] ?? key }));
  await use({
    goto: (url) => command(`${session}/url`, { url }),
    evaluate: (expression) =>
      command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press: (keys) => act("key", keys.flatMap(strokesOf)),
    drag: ([start, ...rest]) =>
      act("pointer", [
        moveTo(start),
        { type: "pointerDown", button: 0 },
        ...rest.map(moveTo),
        { type: "pointerUp", button: 0 },
      ]),
    enterFrame: () => command(`${session}/frame`, { id: 0 }),
  } satisfies Driver);
}
