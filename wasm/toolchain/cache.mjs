// What is slow to make is kept in the user's cache folder, under a hash of what it was made from.
// That is outside the checkout, because npm builds a git dependency in a temporary clone.

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root } from "./process.mjs";

const keptBuilds = 8;

export function cacheFolder() {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "gaplab");
}

/** @param {string | Buffer} content */
export function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/**
 * A hash of a file's content, or of all the names and contents in a folder.
 * @param {string} path absolute, or relative to the project's root
 * @returns {string}
 */
export function fingerprint(path) {
  const absolute = resolve(root, path);
  if (!statSync(absolute).isDirectory()) {
    return hashOf(readFileSync(absolute));
  }
  const names = readdirSync(absolute).sort();
  return hashOf(names.map((name) => `${name} ${fingerprint(join(absolute, name))}`).join("\n"));
}

/** @param {string} folder */
function removeOldBuilds(folder) {
  const builds = readdirSync(folder).map((name) => join(folder, name));
  const newestFirst = builds.sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const build of newestFirst.slice(keptBuilds)) {
    rmSync(build, { recursive: true, force: true });
  }
}

/**
 * Fills a folder from the cache if these inputs have been built before, and otherwise by `build`.
 * @param {string[]} inputs every file and folder on which the result depends
 * @param {string} output
 * @param {() => Promise<void>} build
 */
export async function buildCached(inputs, output, build) {
  const builds = join(cacheFolder(), "builds");
  const keyNow = () => hashOf(inputs.map(fingerprint).join());
  const key = keyNow();
  const [kept, stamp] = [join(builds, key, "files"), join(builds, key, "complete")];
  rmSync(output, { recursive: true, force: true });
  if (existsSync(stamp)) {
    cpSync(kept, output, { recursive: true });
    return;
  }
  mkdirSync(output, { recursive: true });
  await build();
  // After an edit during the build, nobody knows which version was compiled.
  if (keyNow() === key) {
    cpSync(output, kept, { recursive: true });
    writeFileSync(stamp, "");
    removeOldBuilds(builds);
  }
}
