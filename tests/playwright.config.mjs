import { jobs } from "../wasm/toolchain/process.mjs";
import { findTestChromium } from "./tools/browser.mjs";

export default {
  testDir: "browser",
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: jobs,
  fullyParallel: true,
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: findTestChromium() },
  },
};
