import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusalFor } from "../../wasm/toolchain/machine.mjs";
import { oldestBrowsers } from "../../web/site/build/browsers.mjs";

const machine = (platform, arch, node = "22.12.0") => ({ platform, arch, versions: { node } });
const enginesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines;

test("the versions of Node that are accepted are those that Vite runs on", () => {
  expect(enginesOf(".")).toEqual(enginesOf("node_modules/vite"));
  for (const node of ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"]) {
    expect(refusalFor(machine("linux", "x64", node))).toBeUndefined();
  }
  for (const node of ["18.20.8", "20.18.3", "21.0.0", "21.19.0", "22.0.0", "22.11.0"]) {
    expect(refusalFor(machine("linux", "x64", node))).toContain(`this is ${node}`);
  }
});

test("a system without the compiler is told what to use", () => {
  expect(refusalFor(machine("win32", "x64"))).toContain("WSL");
  expect(refusalFor(machine("linux", "arm64"))).toContain("x86-64");
  expect(refusalFor(machine("darwin", "arm64"))).toBeUndefined();
});

test.each([
  "web/site/build/build.mjs",
  "wasm/toolchain/build.mjs",
  "tests/run.mjs",
  "tests/hosts/run.mjs",
])("%s refuses before it does anything else", (script) => {
  const asArm =
    'data:text/javascript,Object.defineProperties(process, { platform: { value: "linux" }, arch: { value: "arm64" } })';
  const { status, stderr } = spawnSync(process.execPath, ["--import", asArm, script], {
    encoding: "utf8",
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Gap Lab cannot be built on linux for arm64[^\n]*\n$/);
});

test("the README promises the browsers that the styles are built for", () => {
  const readme = readFileSync("README.md", "utf8").toLowerCase().replace(/\s+/g, " ");
  for (const [name, [major, minor]] of Object.entries(oldestBrowsers)) {
    expect(readme).toContain(`${name} ${major}${minor ? `.${minor}` : ""}`);
  }
});
