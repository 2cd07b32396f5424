import { join } from "node:path";
import { expect } from "@playwright/test";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { forecasterGen } from "../browser/host.ts";
import { buildWithSanitizers, testTool } from "../tools/cpp.mjs";
import { compilingTimeout, runIn, test } from "./tools.ts";

test("the core installs, and another CMake project finds and uses it", ({ folder }) => {
  test.setTimeout(compilingTimeout);
  // The native suite's build, so that the core is not compiled once more.
  const { folder: built, env } = buildWithSanitizers("gaplab_core");
  const cmake = (...args) => runIn(folder, "cmake", args, env);
  const prefixes = [join(folder, "prefix"), installEnvironment("environment.yml")];
  cmake("--install", built, "--prefix", prefixes[0]);

  const settings = [
    `-DCMAKE_CXX_COMPILER=${testTool("g++")}`,
    "-DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address,undefined",
    `-DCMAKE_PREFIX_PATH=${prefixes.join(";")}`,
  ];
  cmake("-G", "Ninja", "-S", join(root, "tests/hosts/consumer"), "-B", "build", ...settings);
  cmake("--build", "build");
  expect(Number(runIn(folder, join(folder, "build/consumer"), []))).toBeCloseTo(forecasterGen, 12);
});
