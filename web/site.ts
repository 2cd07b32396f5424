// The entry of site.js. It asks for the core, the Worker and the first page at once, and the rest
// of the site is loaded when it is opened.

import { connect } from "./base/engine/connection.ts";
import { beforeComputingHere } from "./base/engine/main-thread.ts";
import { routeOf } from "./base/ui/route.ts";
import { pageNamed } from "./site/router.ts";

/** A reader who goes on to a second page gets the whole site, which then works without a network. */
function loadRestAfterFirstPage(): void {
  const secondsToWait = 3;
  // A file that fails now is asked for again by the page that needs it.
  const loadRest = () => gaplabLoader.loadAllInTurn().catch(() => undefined);
  addEventListener("hashchange", () => setTimeout(loadRest, 1000 * secondsToWait), { once: true });
}

async function startPage(root: Element | null): Promise<void> {
  beforeComputingHere(() => import("./base/engine/site-api.ts"));
  const connection = connect();
  const fonts = import("./site/fonts.ts");
  if (root) {
    // A strict Content Security Policy ignores the page's own style element.
    document.body.style.margin = "0";
  }
  if (root?.localName === "gap-site") {
    await Promise.all([fonts, pageNamed(routeOf(location.hash).name)]);
    // The shell draws the page, which takes about as long as the Worker takes to set up the core.
    await connection.letWorkerStart();
    await import("./site/shell.ts");
    loadRestAfterFirstPage();
  } else {
    await Promise.all([fonts, import("./site/embed.ts")]);
  }
}

function showFailure(root: Element | null, error: Error): void {
  const note = Object.assign(document.createElement("p"), { role: "alert" });
  note.textContent = `${error.message}.`;
  root?.replaceChildren(note);
  reportError(error);
}

if (typeof document === "undefined") {
  // The loader starts a Worker at this module. The import makes it a part of the build.
  void import("./base/engine/site-worker.ts");
} else if (!customElements.get("gap-lab")) {
  const root = document.querySelector("gap-site, gap-embed");
  startPage(root).catch((error) => showFailure(root, error));
}
