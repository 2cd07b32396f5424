import { spawnSync } from "node:child_process";
import { claimsOf, refute } from "gaplab";
import { expect, test } from "vitest";

const command = ["dist/package/cli.js", "refute"];
const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });

/** Interrupts the command as soon as it listens for that. */
const interrupter = `data:text/javascript,process.on("newListener", (name) =>
  name === "SIGINT" && setImmediate(() => process.kill(process.pid, name)))`;

test.each(["corollary-41", "gaussian-sample-bound"])("%s is beyond the hunt", async (given) => {
  const [{ text }] = await claimsOf(given);
  const found = await refute(text, { given, cases: 100 });
  expect(found).toMatchObject({ counterexample: null, decided: 0 });
  expect(found.whyUndecided).toContain("needs that the models fill a Euclidean space");
});

test("a hunt that decides a case has no excuse", async () => {
  const found = await refute("gen <= 1", { cases: 100 });
  expect(found).toMatchObject({ whyUndecided: null, cancelled: false });
});

test.each(["1-80", "1 100"])("the seed %s is refused", async (seed) => {
  await expect(refute("gen <= 1", { seed })).rejects.toMatchObject({ path: "seed" });
});

test("a cancelled hunt can answer with what it has tried", async () => {
  const controller = new AbortController();
  const found = await refute("gen <= 1", {
    cases: 1e9,
    signal: controller.signal,
    answersOnCancel: true,
    onProgress: () => controller.abort(),
  });
  expect(found).toMatchObject({ cancelled: true, timedOut: false, counterexample: null });
  expect(found.decided).toBeGreaterThan(0);
  expect(found.cases).toBeLessThan(1e9);
});

test.each([
  [["gen <= -1", "--given", "corollary-41"], "finite examples only"],
  [["ln(-1) = 0"], "a side was undefined"],
])("gaplab refute %j says that it tested nothing", (args, reason) => {
  const { status, stdout } = node(...command, ...args, "--cases", "100");
  expect(status).toBe(0);
  expect(stdout).toContain("Not tested on any of the 100 cases.");
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain("No counterexample");
});

test("an interrupted gaplab refute says how much it tried, and ends by the signal", () => {
  const { signal, stdout } = node("--import", interrupter, ...command, "gen <= 1", "--cases=1e9");
  expect(signal).toBe("SIGINT");
  expect(stdout).toMatch(/in [1-9]\d* cases, when the hunt was cancelled/);
});
