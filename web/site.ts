// The entry of site.js: everything in gaplab.js, and the site around it.

import { connect } from "./engine/connection.ts";

async function startWorker(): Promise<void> {
  await import("./engine/site-api.ts");
  await import("./engine/worker.ts");
}

/** A Worker starts in steps, each of which needs the main thread. Then it loads beside the page. */
function letWorkerStart(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 10));
}

async function startPage(): Promise<void> {
  connect();
  await letWorkerStart();
  await Promise.all([import("./engine/site-api.ts"), import("./site/fonts.ts")]);
  await letWorkerStart();
  if (document.querySelector("gap-site")) {
    await import("./site/shell.ts");
  } else if (!customElements.get("gap-lab")) {
    // Asked again, since a second copy of the script may have got here first.
    await import("./embed/embed.ts");
  }
}

if (typeof document === "undefined") {
  void startWorker();
} else if (!customElements.get("gap-lab")) {
  void startPage();
}
