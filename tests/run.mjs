// `npm test` builds, then runs the usual suites. `npm test -- SUITE… [FILTER…]` runs only those
// named, and passes the filters on to them. `--no-build` takes dist/ as it is.

import { join } from "node:path";
import { buildWebAssembly } from "../wasm/toolchain/cmake.mjs";
import { requireSupportedMachine } from "../wasm/toolchain/machine.mjs";
import { announce, run, runPackage, stop } from "../wasm/toolchain/process.mjs";
import { findTestChromium } from "./tools/browser.mjs";
import { buildWithSanitizers, cppFiles, runClangTidy, testTool } from "./tools/cpp.mjs";

const suites = {
  native(filters) {
    const { folder, env } = buildWithSanitizers("core_tests");
    run(join(folder, "tests/core/core_tests"), filters, env);
  },
  wasm(filters) {
    const { folder, env } = buildWebAssembly("core_tests");
    run("node", [join(folder, "tests/core/core_tests.cjs"), ...filters], env);
  },
  unit: (filters) =>
    runPackage("vitest", ["run", "--config", "tests/vitest.config.mjs", ...filters]),
  browser: (filters) =>
    runPackage("playwright", ["test", "--config", "tests/playwright.config.mjs", ...filters]),
  biome: () => runPackage("biome", ["ci", "--error-on-warnings"]),
  types: () => runPackage("tsc", ["--project", "tsconfig.json"]),
  "clang-format": () => run(testTool("clang-format"), ["--dry-run", "--Werror", ...cppFiles()]),
  "clang-tidy": runClangTidy,
};

const args = process.argv.slice(2).filter((arg) => arg !== "--no-build");
const named = args.filter((arg) => Object.hasOwn(suites, arg));
const filters = args.filter((arg) => !named.includes(arg));
if (named.length === 0 && filters.length > 0) {
  stop(`Name a suite: ${Object.keys(suites).join(", ")}`);
}
const chosen = named.length > 0 ? named : ["native", "wasm", "unit", "browser"];

requireSupportedMachine();
if (chosen.includes("browser")) {
  findTestChromium();
}
if (!process.argv.includes("--no-build")) {
  run("node", ["web/site/build/build.mjs"]);
}
for (const name of chosen) {
  announce(`Running the ${name} suite`);
  suites[name](filters);
}
