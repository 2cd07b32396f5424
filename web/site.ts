// The entry of site.js: everything in gaplab.js, and the site around it.

import { loadBase64 } from "#core/binary.js";
import { connect } from "./base/engine/connection.ts";
import { routeOf } from "./base/ui/route.ts";

async function startWorker(): Promise<void> {
  await import("./base/engine/site-api.ts");
  await import("./base/engine/worker.ts");
}

/**
 * Leaves the main thread idle for a moment. The browser needs it to start the Worker and to hand
 * over the core. Without these pauses both wait until the whole page is set up, and only then does
 * the Worker begin to load. There is no event to wait for: the Worker's first message comes after
 * it has parsed this script, which is the time in which the page should be working. A timer of 0
 * fires before the browser's own steps are through. 10 ms is under a frame.
 */
function makeWayForWorker(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 10));
}

async function startSite(): Promise<void> {
  const { pageNamed } = await import("./site/router.ts");
  await pageNamed(routeOf(location.hash).name);
  await makeWayForWorker();
  await import("./site/shell.ts");
}

async function startPage(): Promise<void> {
  // With this script's outermost function on the stack, a request can make V8 parse it all again.
  await Promise.resolve();
  const core = loadBase64();
  connect().supplyCore(core);
  await makeWayForWorker();
  await Promise.all([import("./base/engine/site-api.ts"), import("./site/fonts.ts")]);
  await makeWayForWorker();
  if (document.querySelector("gap-site, gap-embed")) {
    // A strict Content Security Policy ignores the page's own style element.
    document.body.style.margin = "0";
  }
  if (document.querySelector("gap-site")) {
    await startSite();
  } else if (!customElements.get("gap-lab")) {
    // Asked again, since a second copy of the script may have got here first.
    await import("./site/embed.ts");
  }
}

if (typeof document === "undefined") {
  void startWorker();
} else if (!customElements.get("gap-lab")) {
  void startPage();
}
