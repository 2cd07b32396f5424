import puppeteer from "puppeteer-core";
import { findOnPath } from "../../wasm/toolchain/process.mjs";
import { smokeTest } from "./smoke.ts";
import { test } from "./tools.ts";

test("Firefox", async ({ folder, host }) => {
  const executablePath = findOnPath(["firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    await smokeTest(await browser.newPage(), folder, host);
  } finally {
    await browser.close();
  }
});
