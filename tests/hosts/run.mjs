// `npm run test:hosts` tries the lab in the places where people put it, with the real tools.
// `npm run test:hosts -- PART…` runs only those named. Each part installs what it needs.

import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { requireSupportedMachine } from "../../wasm/toolchain/machine.mjs";
import { findOnPath, run, runPackage, stop } from "../../wasm/toolchain/process.mjs";
import { canInstallFromDebian, findChromium, installFromDebian } from "../tools/browser.mjs";

/** Each key is a program, and its value the Debian package that has it. */
function requirePrograms(packages) {
  const missing = Object.keys(packages).filter((program) => !findOnPath([program]));
  if (missing.length === 0) {
    return;
  }
  const names = missing.map((program) => packages[program]);
  if (!canInstallFromDebian()) {
    stop(`This part needs ${missing.join(", ")} on PATH. On Debian, install ${names.join(" ")}.`);
  }
  installFromDebian("--no-install-recommends", ...names);
}

// Each part is a project of playwright.config.mjs.
const preparations = {
  notes: () => installEnvironment("tests/hosts/environment.yml"),
  latex: () => requirePrograms({ pdflatex: "texlive-latex-base", pdftotext: "poppler-utils" }),
  firefox: () => requirePrograms({ "firefox-esr": "firefox-esr" }),
  webkit: () =>
    requirePrograms({ WebKitWebDriver: "webkit2gtk-driver", "xvfb-run": "xvfb", xauth: "xauth" }),
  bundler: () => {},
  release: () => {},
  git: () => requirePrograms({ git: "git" }),
  cmake: () => installEnvironment("tests/environment.yml"),
};

requireSupportedMachine();

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(preparations, name));
if (unknown) {
  stop(`There is no part called ${unknown}. The parts: ${Object.keys(preparations).join(", ")}`);
}
const chosen = named.length > 0 ? named : Object.keys(preparations);

run("node", ["wasm/toolchain/build.mjs"]);
findChromium();
for (const name of chosen) {
  preparations[name]();
}
const projects = chosen.map((name) => `--project=${name}`);
runPackage("playwright", ["test", "--config", "tests/hosts/playwright.config.mjs", ...projects]);
