// Where the build's sources are, relative to the project's root.

export const sources = {
  core: "core",
  bindings: "wasm/bindings",
  package: "wasm/package/index.ts",
  command: "wasm/cli/main.ts",
  packageTypes: "wasm/tsconfig.json",
  element: "web/gaplab.ts",
  site: "web/site.ts",
  pages: ["web/index.html", "web/embed.html"],
  /** What the site imports in place of `#core/binary.js`. */
  coreFileLoader: "web/base/engine/core-file.ts",
  /** The folders in which an edit makes `npm run watch` bundle again. */
  watched: ["web", "wasm/package"],
};
