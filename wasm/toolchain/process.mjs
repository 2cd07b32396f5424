import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** How many compilers or tests run at once. */
export const jobs = Number(process.env.GAPLAB_JOBS ?? availableParallelism());

/**
 * Progress goes to standard error, so that `npm pack --json` stays parseable.
 * @param {string} message
 */
export function announce(message) {
  console.error(`\n▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the project's root, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = process.env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    stop(`${program} failed: ${error?.message ?? `exit status ${status}`}`);
  }
}

/**
 * Runs a program that one of the project's npm packages supplies.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function runPackage(program, args, env) {
  run(join(root, "node_modules", ".bin", program), args, env);
}

/**
 * @param {string[]} names in order of preference
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find(existsSync);
}
