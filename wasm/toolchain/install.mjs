import { existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { cacheFolder, fingerprint } from "./cache.mjs";
import { requireSupportedMachine } from "./machine.mjs";
import { announce, findOnPath, root, run, stop } from "./process.mjs";

// Settings through which another Emscripten, Eigen or compiler on the machine could leak in.
const foreignSetting =
  /^(EM_|EMCC_|EMSDK|EMSCRIPTEN|CMAKE_|EIGEN)|^(LLVM|BINARYEN|NODE|NODE_JS|CC|CXX|(C|CXX|CPP|LD)FLAGS|CPATH|C(PLUS)?_INCLUDE_PATH|PYTHONHOME|PYTHONPATH)$/i;

export function installPackages() {
  requireSupportedMachine();
  // npm chooses the packages' native parts by the system and by Node's version.
  const machine = `${process.platform}-${process.arch}-${process.version}`;
  const stamp = join(
    root,
    "node_modules",
    `.installed-${fingerprint("package-lock.json")}-${machine}`,
  );
  if (existsSync(stamp)) {
    return;
  }
  announce("Installing the npm packages");
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  writeFileSync(stamp, "");
}

/**
 * Creates a conda-forge environment once for each version of its file.
 * @param {string} file relative to the project's root
 * @returns {string} the environment's folder
 */
export function installEnvironment(file) {
  requireSupportedMachine();
  const prefix = join(cacheFolder(), fingerprint(file));
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) {
    return prefix;
  }
  const manager =
    findOnPath(["micromamba", "mamba", "conda"]) ??
    (process.env.MAMBA_EXE || process.env.CONDA_EXE) ??
    stop(
      "Gap Lab needs micromamba, mamba or conda on PATH. Get one at https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    );
  announce(`Installing ${file} from conda-forge (once; it takes a minute or two)`);
  rmSync(prefix, { recursive: true, force: true });
  const create =
    basename(manager) === "micromamba"
      ? ["create", "--override-channels", "--channel", "conda-forge"]
      : ["env", "create"];
  run(manager, [...create, "--yes", "--prefix", prefix, "--file", file]);
  writeFileSync(stamp, "");
  return prefix;
}

/**
 * The variables under which programs see these environments first, and no foreign toolchain.
 * @param {string[]} prefixes
 * @returns {NodeJS.ProcessEnv}
 */
export function activated(...prefixes) {
  const kept = Object.entries(process.env).filter(([name]) => !foreignSetting.test(name));
  const folders = prefixes.map((prefix) => join(prefix, "bin"));
  return { ...Object.fromEntries(kept), PATH: [...folders, process.env.PATH].join(delimiter) };
}
