import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { buildWebAssembly } from "./cmake.mjs";
import { announce, root } from "./process.mjs";

/**
 * @param {string} folder inside dist
 * @param {Record<string, string | Buffer>} files
 */
function write(folder, files) {
  mkdirSync(join(root, "dist", folder), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(root, "dist", folder, name), content);
  }
}

/** @param {string} stem the path of a linked module, without its extension */
function scriptsOf(stem) {
  // Deflating first matters: gzip recovers base64's overhead, but finds no repeats through it.
  const bytes = deflateRawSync(readFileSync(`${stem}.wasm`), { level: 9, memLevel: 7 });
  return {
    "module.js": readFileSync(`${stem}.js`),
    "binary.js": `export default "${bytes.toString("base64")}";\n`,
  };
}

/** Compiles the core, and writes it to dist/core as modules that any bundler can take. */
export function buildModule() {
  announce("Compiling the core to WebAssembly (a few minutes the first time)");
  const built = join(buildWebAssembly("modules").folder, "wasm", "bindings");
  // Embind accepts byte arrays for strings, but only ever returns strings.
  const types = readFileSync(join(built, "module.d.ts"), "utf8").replace(
    /type EmbindString = .*/,
    "type EmbindString = string;",
  );
  write("core", {
    ...scriptsOf(join(built, "module")),
    "module.d.ts": `${types}\nexport default function create(settings: object): Promise<MainModule>;\n`,
    "binary.d.ts": "declare const deflatedBase64: string;\nexport default deflatedBase64;\n",
  });
  write("core/small", scriptsOf(join(built, "small_module")));
}
