import { installPackages } from "../wasm/toolchain/install.mjs";
import { run, runPackage } from "../wasm/toolchain/process.mjs";
import { cppFiles, testTool } from "./tools/cpp.mjs";

installPackages();
run(testTool("clang-format"), ["-i", ...cppFiles()]);
runPackage("biome", ["check", "--write"]);
