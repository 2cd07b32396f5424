import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildWebAssembly, buildWithCMake } from "../../wasm/toolchain/cmake.mjs";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root, run } from "../../wasm/toolchain/process.mjs";

export function testTool(name) {
  return join(installEnvironment("tests/environment.yml"), "bin", name);
}

export function cppFiles() {
  const args = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
  const listed = execFileSync("git", args, { cwd: root, encoding: "utf8" });
  return listed.split("\n").filter((file) => file && existsSync(join(root, file)));
}

export function buildNatively(name, target, settings) {
  const environments = [installEnvironment("tests/environment.yml")];
  const compiler = `-DCMAKE_CXX_COMPILER=${testTool("g++")}`;
  return buildWithCMake({ name, target, environments, settings: [compiler, ...settings] });
}

export function buildWithSanitizers(target) {
  return buildNatively("native", target, ["-DGAPLAB_TESTS=ON", "-DGAPLAB_SANITIZE=ON"]);
}

/** Lints the files whose paths match a pattern, or all of them. */
export function runClangTidy(patterns) {
  // Emscripten's headers are the only ones that all the code, bindings included, compiles with.
  const { folder, env } = buildWebAssembly();
  const flags = execFileSync("em++", ["--cflags"], { env, encoding: "utf8" }).trim().split(/\s+/);
  const extra = [...flags, "-D__SSE__", "-D__SSE2__", "-DEIGEN_DONT_VECTORIZE", "-w"]
    .filter((flag) => !/^-mllvm|^-(combiner|wasm|disable|enable-emscripten)/.test(flag))
    .map((flag) => `-extra-arg=${flag}`);
  const jobs = process.env.GAPLAB_JOBS ?? String(availableParallelism());
  const options = [
    "-quiet",
    "-j",
    jobs,
    "-p",
    folder,
    "-clang-tidy-binary",
    testTool("clang-tidy"),
  ];
  run("python3", [testTool("run-clang-tidy"), ...options, ...extra, ...patterns], env);
}
