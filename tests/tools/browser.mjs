import { existsSync, readFileSync } from "node:fs";
import { announce, findOnPath, run, stop } from "../../wasm/toolchain/process.mjs";

const chromiumNames = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function canInstallFromDebian() {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

export function installFromDebian(...packages) {
  announce(`Running apt-get install ${packages.join(" ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], env);
  run("apt-get", ["install", "-y", "-qq", ...packages], env);
}

export function findChromium() {
  const found = process.env.GAPLAB_BROWSER || findOnPath(chromiumNames);
  if (found) {
    return found;
  }
  if (!canInstallFromDebian()) {
    stop("The tests need Chromium or Chrome: install one, or set GAPLAB_BROWSER to its path.");
  }
  installFromDebian("chromium");
  return findOnPath(chromiumNames);
}

/** For the tests, which Chromium's headless shell runs faster: it opens no window for each one. */
export function findTestChromium() {
  const shell = "chromium-headless-shell";
  if (!process.env.GAPLAB_BROWSER && !findOnPath([shell]) && canInstallFromDebian()) {
    installFromDebian(shell);
  }
  return process.env.GAPLAB_BROWSER || findOnPath([shell]) || findChromium();
}
