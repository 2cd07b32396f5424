// The site's HTML pages name the files that every visit runs first, so that those download while
// site.js is still on its way.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { sources } from "../../../wasm/toolchain/paths.mjs";
import { root } from "../../../wasm/toolchain/process.mjs";

/**
 * @param {string} folder
 * @param {string[]} preloaded
 */
export function writePages(folder, preloaded) {
  const links = ["site.js", ...preloaded].map(
    (name) => `  <link rel="preload" as="script" href="${name}" />\n  `,
  );
  for (const page of sources.pages) {
    const text = readFileSync(join(root, page), "utf8");
    writeFileSync(
      join(folder, basename(page)),
      text.replace("</head>", `${links.join("")}</head>`),
    );
  }
}

/**
 * For a page that has its scripts inside.
 * @param {string} page
 */
export function withoutPreloads(page) {
  return page.replace(/\s*<link rel="preload"[^>]*>/g, "");
}
