import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { buildCached } from "../../wasm/toolchain/cache.mjs";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "gaplab-"));
  vi.stubEnv("XDG_CACHE_HOME", folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function edit(checkout, text) {
  mkdirSync(join(folder, checkout, "sources/inner"), { recursive: true });
  writeFileSync(join(folder, checkout, "sources/inner/a.cpp"), text);
}

/** Gives the product, which is `product` only if the build ran. */
async function build(checkout, product, meanwhile = () => {}) {
  const output = join(folder, checkout, "dist");
  await buildCached([join(folder, checkout, "sources")], output, async () => {
    writeFileSync(join(output, "product"), product);
    meanwhile();
  });
  return readFileSync(join(output, "product"), "utf8");
}

test("a clone reuses a build, until a file changes or is renamed", async () => {
  edit("first", "one");
  edit("clone", "one");
  expect(await build("first", "original")).toBe("original");
  expect(await build("clone", "again")).toBe("original");
  edit("clone", "two");
  expect(await build("clone", "edited")).toBe("edited");
  renameSync(join(folder, "clone/sources/inner"), join(folder, "clone/sources/moved"));
  expect(await build("clone", "renamed")).toBe("renamed");
});

test("a build that fails, or whose sources change under it, is not kept", async () => {
  edit("first", "one");
  await expect(build("first", "broken", () => expect.fail("compiler"))).rejects.toThrow("compiler");
  expect(await build("first", "mixed", () => edit("first", "two"))).toBe("mixed");
  edit("first", "one");
  expect(await build("first", "whole")).toBe("whole");
});

test("the cache does not grow without end", async () => {
  for (let version = 0; version < 12; version++) {
    edit("first", String(version));
    await build("first", "product");
  }
  expect(readdirSync(join(folder, "gaplab/builds"))).toHaveLength(8);
});
