// Builds site.js, and the files that it loads when they are needed. Their names change with their
// content, so that no cache pairs them with another version's site.js.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../../wasm/toolchain/bundler.mjs";
import { hashOf } from "../../../wasm/toolchain/cache.mjs";
import { licenceComment, licenceList } from "../../../wasm/toolchain/licences.mjs";
import { sources } from "../../../wasm/toolchain/paths.mjs";
import { root } from "../../../wasm/toolchain/process.mjs";
import { coreScript } from "../../base/export/inline-script.mjs";
import { byteOrderMark, forBrowsers, plugins } from "./settings.mjs";
import { layOut } from "./site-files.mjs";
import { gaplabSite } from "./site-loader.mjs";

/** @typedef {import("./site-files.mjs").Chunk} Chunk */

/** Has Chromium compile a file while it downloads, and not later on the main thread. */
const compileHint = "//# allFunctionsCalledOnLoad\n";

/** How the bundler writes an `import()` in CommonJS. */
const dynamicImport = /Promise\.resolve\(\)\.then\(\(\) ?=> ?require\(["`]\.\/([^"`]+)["`]\)\)/g;

/**
 * The chunks as an object of functions, for site-loader.mjs.
 * @param {Chunk[]} chunks
 */
function chunkTable(chunks) {
  const entries = chunks.map(({ fileName, code, dynamicImports }) => {
    const body = code
      .replace(dynamicImport, 'gaplabLoader.import("$1")')
      .replace(/\brequire\((["`])\.\//g, "require($1");
    const missed = dynamicImports.find((name) => !body.includes(`gaplabLoader.import("${name}")`));
    if (missed && missed !== fileName) {
      throw new Error(`The chunk ${fileName} imports ${missed} in a form that the loader lacks`);
    }
    return `"${fileName}":function(require,exports,gaplabLoader){"use strict";${body}\n}`;
  });
  return `{${entries.join(",\n")}}`;
}

/**
 * @param {string} folder
 * @param {string} stem
 * @param {string} text
 */
function writeHashed(folder, stem, text) {
  const name = `${stem}-${hashOf(text)}.js`;
  writeFileSync(join(folder, name), byteOrderMark + text);
  return name;
}

async function coreSource() {
  const { loadBase64 } = await import("#core/binary.js");
  return licenceComment(licenceList([])) + coreScript(await loadBase64());
}

/**
 * @param {string} coreFileName
 * @param {boolean} minify
 */
function bundleChunks(coreFileName, minify) {
  return bundle({
    plugins,
    resolve: {
      alias: [
        { find: "#core/binary.js", replacement: join(root, sources.coreFileLoader) },
        { find: /^.*\/own-source\.ts$/, replacement: join(root, sources.siteSource) },
      ],
    },
    define: { coreFileName: JSON.stringify(coreFileName) },
    build: forBrowsers(sources.site, "cjs", {
      minify,
      chunkFileNames: minify ? "[hash]" : "[name]-[hash]",
    }),
  });
}

/**
 * The notices go inside the loader, so that they travel with every copy that it saves.
 * @param {import("./site-loader.mjs").Plan} plan
 * @param {Chunk[]} chunks
 * @param {string} licences
 */
function loaderScript(plan, chunks, licences) {
  const loader = String(gaplabSite).replace("/* NOTICES */", () => licenceComment(licences));
  return `(${loader})(${JSON.stringify(plan)},${chunkTable(chunks)});\n`;
}

/**
 * Gives the names of the files to preload. The core is left for site.js to ask for, since it is
 * needed last, and would take bandwidth from the code.
 * @param {string} folder
 */
export async function bundleSiteScript(folder, { minify = true } = {}) {
  const coreFileName = writeHashed(folder, "core", await coreSource());
  const { chunks, licences } = await bundleChunks(coreFileName, minify);
  const { first, parts, needs, worker, runOnPage, everyVisit } = layOut(chunks);
  const files = parts.map((part) => {
    const notice = "/*! The notices are in site.js. */";
    const hint = part.some((chunk) => runOnPage.has(chunk)) ? compileHint : "";
    const text = `Object.assign(document.currentScript.chunks,${chunkTable(part)});\n`;
    const stem = `site-${part[0]?.name.replace(/\W/g, "-")}`;
    return writeHashed(folder, stem, hint + notice + text);
  });
  const script = loaderScript({ entry: "entry.js", needs, files, worker }, first, licences);
  writeFileSync(join(folder, "site.js"), byteOrderMark + compileHint + script);
  writeFileSync(join(folder, "site.js.licences.md"), licences);
  return files.filter((_, index) => everyVisit.includes(index));
}

/** The site as one script, with its core. */
export async function wholeSiteScript() {
  const { chunks, licences } = await bundleChunks("", true);
  const plan = { entry: "entry.js", needs: {}, files: [], worker: layOut(chunks).worker };
  return (await coreSource()) + loaderScript(plan, chunks, licences);
}
