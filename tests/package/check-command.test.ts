import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check } from "gaplab";
import { afterAll, expect, test } from "vitest";
import { referenceScenario } from "./reference.ts";

const folder = mkdtempSync(join(tmpdir(), "gaplab-"));
afterAll(() => rmSync(folder, { recursive: true }));

function gaplab(...args) {
  return spawnSync("node", ["dist/package/cli.js", ...args], { encoding: "utf8" });
}

function fileWith(text) {
  const file = join(folder, "scenario.json");
  writeFileSync(file, text);
  return file;
}

const coin = referenceScenario("coin");

test("check prints a table, and a printed statement that fails does not fail it", () => {
  const { status, stdout } = gaplab("check", fileWith(JSON.stringify(coin)));
  expect(status).toBe(0);
  expect(stdout).toMatch(/Theorem 14 +holds +0.25 = +0.25/);
  expect(stdout).toMatch(/as printed +fails +-0.25 >= 0/);
});

test("check --json prints the report, from a file with a byte-order mark too", async () => {
  const { stdout } = gaplab("check", fileWith(`\ufeff${JSON.stringify(coin)}\r\n`), "--json");
  expect(JSON.parse(stdout)).toEqual(await check(coin));
});

test.each([
  [() => ["check", fileWith(JSON.stringify({ ...coin, n: 0 }))], /n is 0/],
  [() => ["check", fileWith("{")], /not valid JSON/],
  [() => ["check", join(folder, "absent.json")], /no such file/],
  [() => ["check"], /Give one scenario file/],
  [() => ["check", "--jsno"], /Unknown option/],
  [() => ["chekc"], /no command “chekc”/],
])("bad input %# exits with 2 and a message", (args, message) => {
  const { status, stdout, stderr } = gaplab(...args());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(message);
});
