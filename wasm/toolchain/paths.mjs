// Where the build's sources are, relative to the project's root.

export const sources = {
  core: "core",
  bindings: "wasm/bindings",
  package: "wasm/package/entry.ts",
  command: "wasm/cli/main.ts",
  packageTypes: "wasm/tsconfig.json",
  element: "web/gaplab.ts",
  fullElement: "web/gaplab-full.ts",
  site: "web/site.ts",
  siteWorker: "web/base/engine/site-worker.ts",
  siteFonts: "web/site/fonts.ts",
  /** What first visits need, the commonest first. These load no code of any other page. */
  firstVisits: [
    "web/site/fonts.ts",
    "web/site/shell.ts",
    "web/site/pages/home.ts",
    "web/base/engine/site-worker.ts",
    "web/site/result-page.ts",
  ],
  pages: ["web/index.html", "web/embed.html"],
  /** What the site imports in place of `#core/binary.js`. */
  coreFileLoader: "web/base/engine/core-file.ts",
  /** What the site imports in place of own-source.ts. */
  siteSource: "web/base/engine/site-source.ts",
  /** The folders in which an edit makes `npm run watch` bundle again. */
  watched: ["web", "wasm/package"],
};
