// In site.js this stands in for own-source.ts. The site's code is in many files, which
// site/build/site-loader.mjs loads and can write out again as one script.

import { coreScript } from "../export/inline-script.mjs";
import { loadBase64 } from "./core-file.ts";
import type { WorkerRequest } from "./messages.ts";

export function workerSource(): Promise<string> {
  // The core is asked for now, so that it can be sent at once. `sendCore` hears of any failure.
  loadBase64().catch(() => undefined);
  return gaplabLoader.workerSource();
}

/** The core is the largest file, and so the last to arrive. The Worker sets itself up meanwhile. */
export async function sendCore(worker: Worker): Promise<void> {
  worker.postMessage({ type: "core", base64: await loadBase64() } satisfies WorkerRequest);
}

export async function standaloneSource(): Promise<string> {
  const [base64, source] = await Promise.all([loadBase64(), gaplabLoader.wholeSource()]);
  return coreScript(base64) + source;
}
