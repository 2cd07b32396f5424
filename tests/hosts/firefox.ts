// Drives Firefox through Puppeteer.

import puppeteer from "puppeteer-core";
import { findOnPath } from "../../wasm/toolchain/process.mjs";
import { driverOf } from "../browser/tab.ts";

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
export async function otherBrowser({}, use) {
  const executablePath = findOnPath(["firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  await use(browser);
  await browser.close();
}

export async function driver({ otherBrowser, viewport }, use) {
  const page = await otherBrowser.newPage();
  await page.setViewport(viewport);
  await use(driverOf(page));
  await page.close();
}
