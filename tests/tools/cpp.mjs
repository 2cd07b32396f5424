import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildWithCMake, buildWithEmscripten } from "../../wasm/toolchain/cmake.mjs";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { jobs, root, run } from "../../wasm/toolchain/process.mjs";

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

/** The arguments that make clang-tidy read the code as Emscripten's compiler does. */
function emscriptenArguments(env) {
  const flags = execFileSync("em++", ["--cflags"], { env, encoding: "utf8" }).trim().split(/\s+/);
  // Under this Clang, doctest would name tests by their lines, which collide in a unity build.
  const doctestNames = "-DDOCTEST_COUNTER=__COUNTER__";
  return [...flags, "-D__SSE__", "-D__SSE2__", "-DEIGEN_DONT_VECTORIZE", doctestNames, "-w"]
    .filter((flag) => !/^-mllvm|^-(combiner|wasm|disable|enable-emscripten)/.test(flag))
    .map((flag) => `-extra-arg=${flag}`);
}

/** Lints the files whose paths match a pattern, or all of them. */
export function runClangTidy(patterns) {
  // Emscripten's headers are the only ones that all the code, bindings included, compiles with.
  function lint(name, settings, args) {
    const { folder, env } = buildWithEmscripten({ name, settings });
    const options = ["-quiet", "-j", String(jobs), "-p", folder];
    const program = [testTool("run-clang-tidy"), "-clang-tidy-binary", testTool("clang-tidy")];
    run("python3", [...program, ...options, ...emscriptenArguments(env), ...args], env);
  }
  const lintEachFile = (args) => lint("tidy-files", ["-DCMAKE_UNITY_BUILD=OFF"], args);
  if (patterns.length > 0) {
    lintEachFile(patterns);
    return;
  }
  // Parsing Eigen takes most of the time, and a unity build does that once for many files.
  lint("tidy", [], []);
  // This check alone ignores included files, as all are in a unity build.
  const hasUsingDeclaration = (file) =>
    file.endsWith(".cpp") &&
    /^\s*using [\w:]+::\w+[;,]/m.test(readFileSync(join(root, file), "utf8"));
  lintEachFile(["-checks=-*,misc-unused-using-decls", ...cppFiles().filter(hasUsingDeclaration)]);
}
