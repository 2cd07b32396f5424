import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "../../../wasm/toolchain/bundler.mjs";
import { hashOf } from "../../../wasm/toolchain/cache.mjs";
import { licenceComment, licenceList } from "../../../wasm/toolchain/licences.mjs";
import { sources } from "../../../wasm/toolchain/paths.mjs";
import { announce, root } from "../../../wasm/toolchain/process.mjs";
import { coreScript } from "../../base/export/inline-script.mjs";
import { oldestBrowsers } from "./browsers.mjs";
import { litTemplates } from "./lit-templates.mjs";
import { markdown } from "./markdown.mjs";
import { mathFont } from "./math-font.mjs";

const plugins = [markdown(), mathFont(), litTemplates()];

/**
 * @param {string} entry
 * @param {"es" | "iife"} format
 * @param {boolean} minify
 * @returns {import("vite").BuildOptions}
 */
function forBrowsers(entry, format, minify) {
  return {
    target: "es2022",
    cssTarget: Object.entries(oldestBrowsers).map(([name, version]) => name + version.join(".")),
    minify,
    lib: { entry, formats: [format], name: "gaplab", fileName: () => "entry.js" },
    rolldownOptions: { checks: { pluginTimings: false }, output: { minify } },
  };
}

/**
 * Writes a classic script: the only form that runs from file://, across origins and in a sandboxed frame.
 * @param {string} path
 * @param {import("../../../wasm/toolchain/bundler.mjs").Bundle} bundled
 */
function writeScript(path, { scripts, licences }) {
  // The script reads its own source through this function, to start its Worker and to save the lab
  // as one file. The notices are inside it, so that they travel with every such copy.
  const script = `(function gaplabScript() {\n${licenceComment(licences)}${scripts.get("entry.js")}})();\n`;
  // Without the byte-order mark, a host with no declared encoding would read Latin-1.
  writeFileSync(path, `\ufeff${script}`);
  writeFileSync(`${path}.licences.md`, licences);
}

/**
 * Writes gaplab.js, which has the smaller core inside. In a classic script, each module behind an
 * `import()` gets a function of its own, and hundreds of them would cost 15 kB gzipped. So the
 * modules are first joined into three: the page's, the Worker's, and what both use.
 * @param {string} folder
 */
export async function bundleElementScript(folder) {
  const { scripts: chunks, licences } = await bundle({
    plugins,
    resolve: { alias: { "#core": join(root, "dist/core/small") } },
    build: forBrowsers(sources.element, "es", true),
  });
  /** @type {import("vite").Plugin} */
  const fromMemory = {
    name: "from-memory",
    enforce: "pre",
    resolveId: (path) => basename(path),
    load: (name) => chunks.get(name),
  };
  const { scripts } = await bundle({
    plugins: [fromMemory],
    build: forBrowsers("entry.js", "iife", true),
  });
  writeScript(join(folder, "gaplab.js"), { scripts, licences });
}

/**
 * Writes site.js, and the file with its core.
 * @param {string} folder
 */
export async function bundleSiteScript(folder, { minify = true } = {}) {
  const { loadBase64 } = await import("#core/binary.js");
  const core = licenceComment(licenceList([])) + coreScript(await loadBase64());
  // The name changes with the content, so that no cache pairs it with another version's site.js.
  const coreFileName = `core-${hashOf(core)}.js`;
  writeFileSync(join(folder, coreFileName), core);
  const bundled = await bundle({
    plugins,
    resolve: { alias: { "#core/binary.js": join(root, sources.coreFileLoader) } },
    define: { coreFileName: JSON.stringify(coreFileName) },
    build: forBrowsers(sources.site, "iife", minify),
  });
  writeScript(join(folder, "site.js"), bundled);
}

export async function bundleSite() {
  announce("Bundling the site");
  const folder = join(root, "dist/site");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await Promise.all([bundleElementScript(folder), bundleSiteScript(folder)]);
  for (const page of sources.pages) {
    cpSync(join(root, page), join(folder, basename(page)));
  }
}
