import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "gaplab-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

function site(...args) {
  return spawnSync("node", ["dist/package/cli.js", "site", folder, ...args], { encoding: "utf8" });
}

test("it replaces an earlier copy, and sets the base on both pages", () => {
  expect(site().status).toBe(0);
  expect(site("--base", "example.org/a&b").status).toBe(0);
  for (const page of ["index.html", "embed.html"]) {
    const text = readFileSync(join(folder, page), "utf8");
    expect(text).toContain('data-gaplab-base="https://example.org/a%26b/"');
  }
});

test("it writes nothing over someone's own page, or with a bad base", () => {
  expect(site("--base", "my notes")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("web address"),
  });
  writeFileSync(join(folder, "index.html"), "<h1>My notes</h1>");
  expect(site()).toMatchObject({ status: 2, stderr: expect.stringContaining("overwritten") });
  expect(readdirSync(folder)).toEqual(["index.html"]);
});
