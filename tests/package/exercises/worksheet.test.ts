import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { drawExercise, solveExercise } from "gaplab";
import { expect, onTestFinished, test } from "vitest";

const bentCoin = "tests/fixtures/exercises/bent-coin.json";

function worksheet(...args) {
  return spawnSync(process.execPath, ["dist/package/cli.js", "worksheet", ...args], {
    encoding: "utf8",
  });
}

test("a seed gives a sheet that lists its ids, and then its key", async () => {
  const { status, stdout } = worksheet("--seed", "7");
  const [sheet, key] = stdout.split("<h1>Answer key</h1>");
  const { answer } = await solveExercise(await drawExercise("gibbs-mass", 7));
  expect(status).toBe(0);
  expect(sheet).toContain("gibbs-mass, seed 7");
  expect(sheet).not.toContain("Answer:");
  expect(key).toContain(`Answer: ${answer}`);
});

test("the sheet and the key can be printed apart, with a lecturer's own exercise", () => {
  expect(worksheet(bentCoin, "--only", "sheet").stdout).toMatch(/^(?!.*2\/9).*A bent coin/s);
  expect(worksheet(bentCoin, "--only", "key").stdout).toMatch(/^(?!.*What is).*Answer: 2\/9/s);
});

test("a lecturer's text stays text", () => {
  const folder = mkdtempSync(join(tmpdir(), "gaplab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const exercise = JSON.parse(readFileSync(bentCoin, "utf8"));
  exercise.title = "<b>Bold</b>";
  exercise.question = "<i>x</i> $\\href{notes.html}{y}$ $\\text{<u>}$ costs \\$5";
  exercise.scenario.points = ["$1 or $2", "<s>"];
  const file = join(folder, "marked-up.json");
  writeFileSync(file, JSON.stringify(exercise));
  const { stdout } = worksheet(file);
  expect(stdout).not.toMatch(/<[bius]>|href=/);
  expect(stdout).toContain("$1 or $2");
  expect(stdout).toContain("costs $5");
});

test.each([
  [["no-such-exercise"], "There is no exercise “no-such-exercise”"],
  [["--seed", "1.5"], "must be a whole number"],
  [["--only", "hints"], "must be sheet or key"],
  [["package.json"], "package.json: question is missing"],
])("%j is bad input", (args, message) => {
  const { status, stdout, stderr } = worksheet(...args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});
