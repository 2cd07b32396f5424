import { join } from "node:path";
import { expect } from "@playwright/test";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { forecasterGen } from "../browser/host.ts";
import { buildNatively, testTool } from "../tools/cpp.mjs";
import { compilingTimeout, runIn, test } from "./tools.ts";

test("the core installs, and another CMake project finds and uses it", ({ folder }) => {
  test.setTimeout(compilingTimeout);
  const { folder: built, env } = buildNatively("install", "gaplab_core", []);
  const cmake = (...args) => runIn(folder, "cmake", args, env);
  const prefixes = [join(folder, "prefix"), installEnvironment("environment.yml")];
  cmake("--install", built, "--prefix", prefixes[0]);

  const settings = [
    `-DCMAKE_CXX_COMPILER=${testTool("g++")}`,
    `-DCMAKE_PREFIX_PATH=${prefixes.join(";")}`,
  ];
  cmake("-G", "Ninja", "-S", join(root, "tests/hosts/consumer"), "-B", "build", ...settings);
  cmake("--build", "build");
  expect(Number(runIn(folder, join(folder, "build/consumer"), []))).toBeCloseTo(forecasterGen, 12);
});
