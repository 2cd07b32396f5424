import { readFileSync } from "node:fs";

/**
 * Temml's module has chemistry and physics extensions that its plain script lacks, and its style
 * sheet asks for a font, which would be a request. This bundles it without either.
 * @returns {import("vite").Plugin}
 */
export function leanTemml() {
  return {
    name: "lean-temml",
    enforce: "pre",
    load(id) {
      if (id.endsWith("/temml.mjs")) {
        return `${readFileSync(id.replace(/mjs$/, "min.js"), "utf8")}\nexport default temml;`;
      }
      if (id.endsWith("/Temml-Local.css?inline")) {
        return readFileSync(id.replace("?inline", ""), "utf8").replace(/@font-face\s*{[^}]*}/g, "");
      }
      return undefined;
    },
  };
}
