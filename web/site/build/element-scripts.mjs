// Builds gaplab.js and gaplab-full.js. Each is one classic script with its core inside: the only
// form that runs from file://, across origins and in a sandboxed frame.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../../../wasm/toolchain/bundler.mjs";
import { licenceComment, licenceList } from "../../../wasm/toolchain/licences.mjs";
import { sources } from "../../../wasm/toolchain/paths.mjs";
import { root } from "../../../wasm/toolchain/process.mjs";
import { packLiterals } from "./pack-literals.mjs";
import { byteOrderMark, forBrowsers, plugins } from "./settings.mjs";

/** @typedef {import("../../../wasm/toolchain/bundler.mjs").Bundle} Bundle */

const smallCore = { alias: { "#core": join(root, "dist/core/small") } };

/**
 * In a classic script, each module behind an `import()` gets a function of its own, and hundreds of
 * them would cost 15 kB gzipped. So the modules are first joined into a few chunks, and those here.
 * @param {string} path
 * @param {Pick<Bundle, "scripts" | "libraries">} chunks
 */
async function writeAsOneScript(path, { scripts: chunks, libraries }) {
  /** @type {import("vite").Plugin} */
  const fromMemory = {
    name: "from-memory",
    enforce: "pre",
    resolveId(source) {
      const name = source.replace(/^.*\//, "");
      return chunks.has(name) ? name : undefined;
    },
    load: (name) => chunks.get(name),
  };
  const joined = await bundle({
    plugins: [fromMemory],
    resolve: smallCore,
    build: forBrowsers("entry.js", "iife"),
  });
  const licences = licenceList([...libraries, ...joined.libraries]);
  // The script reads its own source through this function, to start its Worker and to save the lab
  // as one file. The notices are inside it, so that they travel with every such copy.
  const code = joined.scripts.get("entry.js")?.replace("throw endOfScript", "return");
  const body = licenceComment(licences) + code;
  writeFileSync(path, `${byteOrderMark}(function gaplabScript() {\n${body}})();\n`);
  writeFileSync(`${path}.licences.md`, licences);
}

/**
 * Empties the exercises that are numbered from 1000 on. lab/element/full-only.ts has their names.
 * @type {import("vite").Plugin}
 */
const withoutLaterExercises = {
  name: "without-later-exercises",
  enforce: "pre",
  load: { filter: { id: /\/content\/exercises\/\d{4}-[^/]*\.json$/ }, handler: () => "{}" },
};

/**
 * Empties the glossary of symbols that only the features' views show.
 * @type {import("vite").Plugin}
 */
const withoutViewSymbols = {
  name: "without-view-symbols",
  enforce: "pre",
  load: { filter: { id: /\/glossary\/view-symbols\.md$/ }, handler: () => "" },
};

/**
 * Turns each `import()` into an ordinary import. It is there for the site, and would only add bytes.
 * @type {import("vite").Plugin}
 */
const withoutLazyImports = {
  name: "without-lazy-imports",
  transform: {
    filter: { id: /\/web\/.*\.ts$/, code: 'import("./' },
    handler(source) {
      /** @type {string[]} */
      const imports = [];
      const code = source.replace(/\bimport\(("\.\/[^"]*")\)/g, (_, path) => {
        const name = `lazyModule${imports.length}`;
        imports.push(`import * as ${name} from ${path};`);
        return `Promise.resolve(${name})`;
      });
      return { code: imports.join("") + code, map: null };
    },
  },
};

/** @param {string} folder */
async function bundleSmallScript(folder) {
  const build = forBrowsers(sources.element, "es");
  // The core and the literals share one decoder, so it is left for the last step to include.
  build.rolldownOptions = { ...build.rolldownOptions, external: ["lzma1"] };
  const { scripts, libraries } = await bundle({
    plugins: [plugins, withoutLaterExercises, withoutViewSymbols, withoutLazyImports],
    resolve: smallCore,
    build,
  });
  await writeAsOneScript(join(folder, "gaplab.js"), { scripts: packLiterals(scripts), libraries });
}

/**
 * A page can define an element only once, and gaplab.js may be there first. So every element but
 * `<gap-lab>` gets another name: `gap-plot` becomes `gap-full-plot`.
 * @returns {import("vite").Plugin}
 */
function renameElements() {
  /** @type {Set<string>} */
  const names = new Set();
  return {
    name: "rename-elements",
    enforce: "pre",
    transform: {
      filter: { code: "@customElement(" },
      handler(source) {
        for (const [, name = ""] of source.matchAll(/@customElement\("(.+?)"\)/g)) {
          names.add(name);
        }
      },
    },
    renderChunk: (code) =>
      code.replace(/(?<![\w-])gap-([a-z-]+)/g, (name, rest) =>
        names.has(name) ? `gap-full-${rest}` : name,
      ),
  };
}

/** @param {string} folder */
async function bundleFullScript(folder) {
  const chunks = await bundle({
    plugins: [plugins, renameElements()],
    build: forBrowsers(sources.fullElement, "es"),
  });
  await writeAsOneScript(join(folder, "gaplab-full.js"), chunks);
}

/** Each function writes that script into a folder. */
export const elementScripts = {
  "gaplab.js": bundleSmallScript,
  "gaplab-full.js": bundleFullScript,
};
