import { build } from "vite";
import { leanLibraries } from "./lean-libraries.mjs";
import { licenceList } from "./licences.mjs";
import { root } from "./process.mjs";

/** Given a name that ends in .json, Vite lists a bundle's npm packages as data. */
const license = { fileName: "libraries.json" };

/** @typedef {{ scripts: Map<string, string>, licences: string }} Bundle */

/**
 * Bundles with Vite, in memory.
 * @param {import("vite").InlineConfig} config
 * @returns {Promise<Bundle>}
 */
export async function bundle(config) {
  const built = await build({
    root,
    configFile: false,
    logLevel: "warn",
    ...config,
    plugins: [leanLibraries(), config.plugins],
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
