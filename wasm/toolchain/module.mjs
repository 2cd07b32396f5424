import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { buildWebAssembly } from "./cmake.mjs";
import { announce, root } from "./process.mjs";

/** Compiles the core, and writes it to dist/core as modules that any bundler can take. */
export function buildModule() {
  announce("Compiling the core to WebAssembly (a few minutes the first time)");
  const built = join(buildWebAssembly("module").folder, "wasm", "bindings");
  const target = join(root, "dist", "core");
  mkdirSync(target, { recursive: true });

  // Deflating first matters: gzip recovers base64's overhead, but finds no repeats through it.
  const bytes = deflateRawSync(readFileSync(join(built, "module.wasm")), { level: 9 });
  // Embind accepts byte arrays for strings, but only ever returns strings.
  const types = readFileSync(join(built, "module.d.ts"), "utf8").replace(
    /type EmbindString = .*/,
    "type EmbindString = string;",
  );
  const files = {
    "module.js": readFileSync(join(built, "module.js")),
    "module.d.ts": `${types}\nexport default function create(settings: object): Promise<MainModule>;\n`,
    "binary.js": `export default "${bytes.toString("base64")}";\n`,
    "binary.d.ts": "declare const deflatedBase64: string;\nexport default deflatedBase64;\n",
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(target, name), content);
  }
}
