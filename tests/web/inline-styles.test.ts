import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../wasm/toolchain/process.mjs";

const web = join(root, "web");

// The helper itself, and the text of pages that a reader saves.
const exempt = [join("base", "ui", "inline-style.ts"), join("lab", "share", "snippets.ts")];

test("no view writes a style attribute, which a strict security policy would block", () => {
  const blocked = /\sstyle=(?!\$\{inlineStyle\()|styleMap|setAttribute\("style"/;
  const offenders = readdirSync(web, { recursive: true })
    .filter((file) => /\.(ts|md)$/.test(file) && !exempt.includes(file))
    .filter((file) => blocked.test(readFileSync(join(web, file), "utf8")));
  expect(offenders).toEqual([]);
});
