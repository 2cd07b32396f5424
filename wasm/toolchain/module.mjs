import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { compress } from "lzma1";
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

/**
 * Packing before base64 matters: gzip recovers its overhead, but finds no repeats through it.
 * @typedef {{ pack(bytes: Buffer): Uint8Array, unpacker: string }} Packing
 * @type {Record<"quick" | "tight", Packing>}
 */
const packings = {
  quick: {
    pack: (bytes) => deflateRawSync(bytes, { level: 9 }),
    unpacker: 'export { inflateSync as unpack } from "fflate";',
  },
  // A fifth smaller, and a tenth of a second slower to start.
  tight: {
    pack: (bytes) => compress(bytes, 7),
    unpacker: 'export { decompress as unpack } from "lzma1";',
  },
};

/**
 * @param {string} stem the path of a linked module, without its extension
 * @param {Packing} packing
 */
function scriptsOf(stem, { pack, unpacker }) {
  const base64 = Buffer.from(pack(readFileSync(`${stem}.wasm`))).toString("base64");
  return {
    "module.js": readFileSync(`${stem}.js`),
    "binary.js": `${unpacker}\nexport const loadBase64 = async () => "${base64}";\n`,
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
    ...scriptsOf(join(built, "module"), packings.quick),
    "module.d.ts": `${types}\nexport default function create(settings: object): Promise<MainModule>;\n`,
    "binary.d.ts":
      "export function loadBase64(): Promise<string>;\nexport function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;\n",
  });
  write("core/small", scriptsOf(join(built, "small_module"), packings.tight));
}
