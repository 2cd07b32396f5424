// What the build needs of the computer. This runs before anything is installed.

import { stop } from "./process.mjs";

const alternative =
  "Or run `npm run release` on another computer: its site and its npm tarball work anywhere.";

/**
 * Vite's bundler needs 20.19 or 22.12, and has no build for Node 21.
 * @param {string} version
 */
function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * @param {{ platform: string, arch: string, versions: { node: string } }} machine as in `process`
 * @returns {string | undefined} why the build cannot work there, and what to use instead
 */
export function refusalFor({ platform, arch, versions }) {
  const noCompiler = "conda-forge has no Emscripten toolchain for it that we can use";
  if (platform === "win32") {
    return `Gap Lab cannot be built on Windows: ${noCompiler}. Use WSL 2 on an x86-64 PC. ${alternative}`;
  }
  if (platform !== "darwin" && !(platform === "linux" && arch === "x64")) {
    return `Gap Lab cannot be built on ${platform} for ${arch}: ${noCompiler}. Use x86-64 Linux, also in a container (--platform linux/amd64). ${alternative}`;
  }
  if (!isSupportedNode(versions.node)) {
    return `Gap Lab needs Node 22.12 or later, or Node 20 from 20.19, and this is ${versions.node}. Get it at https://nodejs.org`;
  }
  return undefined;
}

export function requireSupportedMachine() {
  const refusal = refusalFor(process);
  if (refusal) {
    stop(refusal);
  }
}
