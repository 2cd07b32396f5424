// The entry of site.js: everything in gaplab.js, and the site around it.

import "./engine/site-api.ts";

if (typeof document === "undefined") {
  void import("./engine/worker.ts");
} else if (!customElements.get("gap-lab")) {
  // First, so that the Worker starts while the page is still being set up.
  void import("./engine/client.ts").then(({ engine }) => engine.describeTerms([]));
  void import("./site/shell.ts");
  void import("./embed/embed.ts");
}
