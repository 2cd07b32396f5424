// The entry of site.js: everything in gaplab.js, and the site around it.

import "./engine/site-api.ts";

async function startPage(): Promise<void> {
  const { startEngine } = await import("./engine/client.ts");
  // A Worker needs the main thread free to start. After that it loads while the page is set up.
  await Promise.race([startEngine(), new Promise((resolve) => setTimeout(resolve, 100))]);
  // A second copy of the script may have got here first.
  if (!customElements.get("gap-lab")) {
    await Promise.all([import("./site/shell.ts"), import("./embed/embed.ts")]);
  }
}

if (typeof document === "undefined") {
  void import("./engine/worker.ts");
} else if (!customElements.get("gap-lab")) {
  void startPage();
}
