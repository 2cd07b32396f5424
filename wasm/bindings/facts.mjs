import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/**
 * Asks a linked module for the facts of facts.cpp, and returns them as a script with its types.
 * A page's main thread, which has no core, can then read them at once.
 * @param {string} stem the path of the module, without its extension
 */
export async function factsFiles(stem) {
  // The query makes Node read the file again in watch mode.
  const { default: create } = await import(`${pathToFileURL(`${stem}.js`)}?${Date.now()}`);
  const compiled = await WebAssembly.compile(readFileSync(`${stem}.wasm`));
  const core = await create({
    /**
     * @param {WebAssembly.Imports} imports
     * @param {(instance: WebAssembly.Instance) => void} receive
     */
    instantiateWasm(imports, receive) {
      const instance = new WebAssembly.Instance(compiled, imports);
      receive(instance);
      return instance.exports;
    },
  });

  let script = "";
  let types = "";
  for (const [name, value] of Object.entries(core.facts())) {
    // JSON is both a value and the TypeScript type of exactly that value.
    const json = JSON.stringify(value, undefined, 2);
    script += `export const ${name} = ${json};\n`;
    types += `export declare const ${name}: ${json};\n`;
  }
  return { "facts.js": script, "facts.d.ts": types };
}
