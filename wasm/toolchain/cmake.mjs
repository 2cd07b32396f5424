import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { activated, installEnvironment } from "./install.mjs";
import { jobs, root, run } from "./process.mjs";

const emscriptenFolder = "lib/emscripten-3.1.58";

/**
 * Configures a build folder on first use, and builds a target in it.
 * @param {object} build
 * @param {string} build.name
 * @param {string[]} build.settings arguments for CMake
 * @param {string} [build.target] without one, only the compile commands are brought up to date
 * @param {string[]} [build.environments] in addition to the toolchain
 * @returns {{ folder: string, env: NodeJS.ProcessEnv }}
 */
export function buildWithCMake({ name, settings, target, environments = [] }) {
  const toolchain = installEnvironment("environment.yml");
  const env = activated(toolchain, ...environments);
  // Emscripten writes types with the first tsc on PATH, and only its own is sure to suit it.
  env.PATH = join(toolchain, emscriptenFolder, "node_modules/.bin") + delimiter + env.PATH;
  const folder = join(root, "build", name);
  const cmake = join(toolchain, "bin", "cmake");
  const stamp = join(folder, `.configured-${toolchain.slice(-12)}`);
  if (!existsSync(stamp)) {
    const packages = [
      `-DEigen3_DIR=${toolchain}/share/eigen3/cmake`,
      `-Ddoctest_DIR=${toolchain}/lib/cmake/doctest`,
    ];
    run(cmake, ["--fresh", "-G", "Ninja", "-B", folder, ...packages, ...settings], env);
    run(cmake, ["-E", "touch", stamp], env);
  }
  const goal = target ?? "build.ninja";
  run(cmake, ["--build", folder, "--target", goal, "--parallel", String(jobs)], env);
  return { folder, env };
}

/** @type {typeof buildWithCMake} */
export function buildWithEmscripten(build) {
  const emscripten = join(installEnvironment("environment.yml"), emscriptenFolder);
  const settings = [
    `-DCMAKE_TOOLCHAIN_FILE=${emscripten}/cmake/Modules/Platform/Emscripten.cmake`,
    "-DCMAKE_BUILD_TYPE=Release",
    "-DGAPLAB_TESTS=ON",
    ...build.settings,
  ];
  return buildWithCMake({ ...build, settings });
}

/** @param {string} target */
export function buildWebAssembly(target) {
  return buildWithEmscripten({ name: "wasm", settings: [], target });
}
