import { createHash } from "node:crypto";
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { oldestBrowsers } from "./browsers.mjs";
import { coreScript } from "./inline-script.mjs";
import { leanTemml } from "./lean-temml.mjs";
import { licenceComment, licenceList } from "./licences.mjs";
import { litTemplates } from "./lit-templates.mjs";
import { markdown } from "./markdown.mjs";
import { mathFont } from "./math-font.mjs";
import { sources } from "./paths.mjs";
import { announce, root, runPackage } from "./process.mjs";

const packageFolder = join(root, "dist/package");
export const siteFolder = join(root, "dist/site");

/** @type {import("vite").InlineConfig} */
const common = {
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [markdown(), mathFont(), leanTemml(), litTemplates()],
};

/** Given a name that ends in .json, Vite lists a bundle's npm packages as data. */
const license = { fileName: "libraries.json" };

/**
 * Bundles in memory.
 * @param {import("vite").InlineConfig} config
 * @returns {Promise<{ scripts: Map<string, string>, licences: string }>}
 */
async function bundle(config) {
  const built = await build({
    ...common,
    ...config,
    build: { ...config.build, write: false, license },
  });
  const files = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  const scripts = new Map();
  let licences = "";
  for (const file of files) {
    if (file.type === "chunk") {
      scripts.set(file.fileName, file.code);
    } else if (file.fileName === license.fileName) {
      licences = licenceList(JSON.parse(String(file.source)));
    }
  }
  return { scripts, licences };
}

/** Some of our types are inferred from schemas, so Valibot's go where TypeScript will look for them. */
function includeValibotTypes() {
  for (const file of ["package.json", "dist/index.d.mts"]) {
    const path = join("node_modules/valibot", file);
    cpSync(join(root, path), join(packageFolder, "types", path));
  }
}

/** The npm package, with its libraries inside, so that installing it fetches nothing else. */
export async function bundlePackage() {
  announce("Bundling the package");
  const { scripts, licences } = await bundle({
    // The libraries' browser builds need nothing of Node, so the package runs in both.
    ssr: {
      noExternal: true,
      resolve: { conditions: ["browser", "module"], mainFields: ["browser", "module", "main"] },
    },
    build: {
      ssr: true,
      rolldownOptions: {
        input: { index: sources.package, cli: sources.command },
        // For Node, the bundler would add an import of node:module to the code that both share.
        platform: "neutral",
        output: {
          chunkFileNames: "[name]-[hash].js",
          postBanner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
        },
      },
    },
  });
  rmSync(packageFolder, { recursive: true, force: true });
  mkdirSync(packageFolder, { recursive: true });
  for (const [name, code] of scripts) {
    writeFileSync(join(packageFolder, name), code);
  }
  writeFileSync(join(packageFolder, "licences.md"), licences);
  chmodSync(join(packageFolder, "cli.js"), 0o755);
  runPackage("tsc", ["--project", sources.packageTypes]);
  includeValibotTypes();
}

/**
 * One classic script: the only form that runs from file://, across origins and in a sandboxed frame.
 * @param {string} name
 * @param {string} entry
 * @param {import("vite").InlineConfig} config
 */
async function bundleScript(name, entry, config) {
  const fileName = `${name}.js`;
  const { scripts, licences } = await bundle({
    ...config,
    build: {
      target: "es2022",
      cssTarget: Object.entries(oldestBrowsers).map(([name, version]) => name + version.join(".")),
      lib: { entry, formats: ["iife"], name, fileName: () => fileName },
      rolldownOptions: { checks: { pluginTimings: false }, output: { minify: true } },
    },
  });
  // The script reads its own source through this function, to start its Worker and to save the lab
  // as one file. The notices are inside it, so that they travel with every such copy.
  const script = `(function gaplabScript() {\n${licenceComment(licences)}${scripts.get(fileName)}})();\n`;
  // Without the byte-order mark, a host with no declared encoding would read Latin-1.
  writeFileSync(join(siteFolder, fileName), `\ufeff${script}`);
  writeFileSync(join(siteFolder, `${fileName}.licences.md`), licences);
}

/** Its name changes with its content, so that no cache pairs it with another version's site.js. */
async function writeCoreFile() {
  const { loadBase64 } = await import("#core/binary.js");
  const script = licenceComment(licenceList([])) + coreScript(await loadBase64());
  const name = `core-${createHash("sha256").update(script).digest("hex").slice(0, 10)}.js`;
  writeFileSync(join(siteFolder, name), script);
  return name;
}

/** Writes gaplab.js, which has the smaller core inside. */
export function bundleElement() {
  const alias = { "#core": join(root, "dist/core/small") };
  return bundleScript("gaplab", sources.element, { resolve: { alias } });
}

/** Writes the pages, site.js and its core. */
export async function bundlePages() {
  await bundleScript("site", sources.site, {
    resolve: { alias: { "#core/binary.js": join(root, sources.coreFileLoader) } },
    define: { coreFileName: JSON.stringify(await writeCoreFile()) },
  });
  for (const page of sources.pages) {
    cpSync(join(root, page), join(siteFolder, basename(page)));
  }
}

export async function bundleSite() {
  announce("Bundling the site");
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(siteFolder, { recursive: true });
  await Promise.all([bundleElement(), bundlePages()]);
}
