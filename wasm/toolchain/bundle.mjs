import { createHash } from "node:crypto";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { coreScript } from "./inline-script.mjs";
import { leanTemml } from "./lean-temml.mjs";
import { markdown } from "./markdown.mjs";
import { mathFont } from "./math-font.mjs";
import { announce, root, runPackage } from "./process.mjs";

/** @type {import("vite").InlineConfig} */
const common = {
  root,
  configFile: false,
  logLevel: "warn",
  plugins: [markdown(), mathFont(), leanTemml()],
};

/** An exercise's type is inferred from its schema, so Valibot's types travel with ours. */
function includeValibotTypes() {
  const types = join(root, "dist/package/types");
  cpSync(join(root, "node_modules/valibot/dist/index.d.mts"), join(types, "valibot.d.mts"));
  const schema = join(types, "exercises/schema.d.ts");
  writeFileSync(schema, readFileSync(schema, "utf8").replace('"valibot"', '"../valibot.mjs"'));
}

/** The npm package, with its libraries inside, so that installing it fetches nothing else. */
export async function bundlePackage() {
  announce("Bundling the package");
  const input = { index: "wasm/src/index.ts", cli: "wasm/cli/main.ts" };
  await build({
    ...common,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: "dist/package",
      license: { fileName: "licences.md" },
      rolldownOptions: {
        input,
        output: { postBanner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : "") },
      },
    },
  });
  chmodSync(join(root, "dist/package/cli.js"), 0o755);
  runPackage("tsc", ["--project", "wasm/tsconfig.json"]);
  includeValibotTypes();
}

/**
 * One classic script: the only form that runs from file://, across origins and in a sandboxed
 * frame. It is a named function, so that it can read its own source (web/engine/own-source.ts).
 * @param {string} name
 * @param {Record<string, string>} imports where the `#core` imports lead
 * @param {Record<string, string>} [define]
 */
async function bundleScript(name, imports, define) {
  await build({
    ...common,
    resolve: { alias: imports },
    define,
    build: {
      outDir: "dist/site",
      emptyOutDir: false,
      target: "es2022",
      // The first versions with light-dark(), which cannot be lowered inside shadow roots.
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      license: { fileName: `${name}.js.licences.md` },
      lib: { entry: `web/${name}.ts`, formats: ["iife"], name, fileName: () => `${name}.js` },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: {
          minify: true,
          // Without the byte-order mark, a host with no declared encoding would read Latin-1.
          postBanner: "\ufeff(function gaplabScript() {",
          postFooter: "})();",
        },
      },
    },
  });
}

/** Its name changes with its content, so that no cache pairs it with another version's site.js. */
async function writeCoreFile() {
  const { loadBase64 } = await import("#core/binary.js");
  const script = coreScript(await loadBase64());
  const name = `core-${createHash("sha256").update(script).digest("hex").slice(0, 10)}.js`;
  writeFileSync(join(root, "dist/site", name), script);
  return name;
}

export async function bundleSite() {
  announce("Bundling the site");
  rmSync(join(root, "dist/site"), { recursive: true, force: true });
  await bundleScript("gaplab", { "#core": join(root, "dist/core/small") });
  await bundleScript(
    "site",
    { "#core/binary.js": join(root, "web/engine/core-file.ts") },
    { coreFileName: JSON.stringify(await writeCoreFile()) },
  );
  for (const page of readdirSync(join(root, "web")).filter((name) => name.endsWith(".html"))) {
    cpSync(join(root, "web", page), join(root, "dist/site", page));
  }
}
