// In site.js this stands in for #core/binary.js. The site keeps the core's bytes in a script of
// their own, so that a page is set up while they download.

import type { WorkerRequest } from "./messages.ts";

export { inflateSync as unpack } from "fflate";

/** The name of that script, which the build fills in. */
declare const coreFileName: string;

const scope = globalThis as { gaplabCore?: string };
let loading: Promise<string> | undefined;

function fromScript(): Promise<string> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: coreFileName });
    script.onload = () => resolve(scope.gaplabCore ?? "");
    script.onerror = () =>
      reject(new Error(`The lab's file ${coreFileName} did not load. Try reloading the page`));
    document.head.append(script);
  });
}

/** On file:// a Worker may load no script, so its page hands it the bytes. */
function fromPage(): Promise<string> {
  return new Promise((resolve) => {
    addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
      if (data.type === "core") {
        resolve(data.base64);
      }
    });
  });
}

export async function loadBase64(): Promise<string> {
  // A one-file lab has the script inside.
  if (scope.gaplabCore) {
    return scope.gaplabCore;
  }
  loading ??= typeof document === "undefined" ? fromPage() : fromScript();
  return loading;
}
