// In site.js this stands in for #core/binary.js. The site keeps the core's bytes in a script of
// their own, so that a page is set up while they download.

import type { WorkerRequest } from "./messages.ts";

export { unpack } from "./site-unpack.ts";

/** The name of that script, which the build fills in. */
declare const coreFileName: string;

const scope = globalThis as { gaplabCore?: string };

function coreFromPage(): Promise<string> {
  return new Promise((resolve) => {
    addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
      if (data.type === "core") {
        resolve(data.base64);
      }
    });
  });
}

export async function loadBase64(): Promise<string> {
  if (typeof document === "undefined") {
    return coreFromPage();
  }
  // A one-file lab has the script inside.
  if (!scope.gaplabCore) {
    await gaplabLoader.loadFile(coreFileName);
  }
  return scope.gaplabCore ?? "";
}
