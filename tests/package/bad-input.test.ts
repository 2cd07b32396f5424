import fc from "fast-check";
import { check, formatScenario, heapBytesInUse, InputError, parseScenario } from "gaplab";
import { expect, test } from "vitest";
import { setAt } from "../../web/base/scenario/paths.ts";
import { referenceScenario } from "./reference.ts";

const coin = referenceScenario("coin");

test.each([
  ["data.p", [-0.5, 1.5], "data.p[0]", /is -0.5, but a mass must be 0 or more/],
  ["data.p", [0.33, 0.66], "data.p", /sums to 0.99, but must sum to 1/],
  ["data.p", [1], "data.p", /has 1 entry, but needs 2: one for each point/],
  ["data.p[1]", Number.NaN, "data.p[1]", /NaN/],
  ["data.p[1]", null, "data.p[1]", /is null, but must be a number/],
  ["data.kind", "idd", "data.kind", /“idd”, but must be one of iid, markov/],
  ["data", undefined, "data", /is missing/],
  ["gibbs.lambda", 0, "gibbs.lambda", /is 0, but must be greater than 0/],
  ["gibbs.lamda", 1, "gibbs.lamda", /is not a field here; the fields are reference, lambda/],
  ["gibbs.reference", [0, 0], "gibbs.reference", /needs some positive mass/],
  ["worstCase.beta", "inf", "worstCase.beta", /must be between/],
  ["loss[0][1]", -1, "loss[0][1]", /a loss must be 0 or more/],
  ["loss[0]", ["inf", "inf"], "algorithm", /has no output for the dataset/],
  ["n", 2.5, "n", /must be a whole number/],
  ["focus.model", 2, "focus.model", /from 0 to 1/],
  ["focus.dataset", [0, 0], "focus.dataset", /needs 1/],
  ["version", 2, "version", /newer Gap Lab/],
])("%s = %j is refused at %s", async (field, value, path, message) => {
  const error = await check(setAt(coin, field, value)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.path).toBe(path);
  expect(error.message).toMatch(message);
});

test("a scenario past a limit is refused with what to do instead", async () => {
  const { focus, ...unfocused } = coin;
  await expect(check({ ...unfocused, n: 1e9 })).rejects.toThrow(/Monte Carlo/);
  await expect(check({ ...unfocused, n: 1e30 })).rejects.toThrow(/Gaussian space/);
  const online = { kind: "online", lambda: 1, discount: 0.5 };
  await expect(check({ ...unfocused, n: 30, algorithm: online })).rejects.toThrow(
    /makes 1\.07·10⁹ .* stop at 2·10⁸ cells/,
  );
  const row = new Array(1e6).fill(0);
  const wide = { ...unfocused, loss: [row, row], models: undefined, gibbs: undefined };
  await expect(check(wide)).rejects.toThrow(/1000000 models, but the limit is 10000/);
});

test("letter case in names and kinds does not matter", async () => {
  const shouted = JSON.stringify(coin).replace(/"(data|kind|iid|lambda|worstCase)"/g, (name) =>
    name.toUpperCase(),
  );
  expect(await check(parseScenario(shouted))).toEqual(await check(coin));
});

test("broken JSON is refused with its place", () => {
  expect(() => parseScenario('{\n  "version": 1,\n  "n" 3\n}')).toThrow(/not valid JSON.*line 3/);
  expect(() => parseScenario("[".repeat(1e5) + "]".repeat(1e5))).toThrow(/is a list/);
});

test("a saved scenario keeps its numbers as typed", () => {
  const typed = setAt(coin, "data.p", ["0,25", "75 %"]);
  expect(parseScenario(formatScenario(typed))).toEqual(typed);
});

async function checksOrRefuses(text) {
  try {
    const { results } = await check(parseScenario(text));
    return results.every(({ verdict }) => verdict !== "fails");
  } catch (error) {
    return error instanceof InputError;
  }
}

test.each(["coin-markov", "thresholds-holes", "gaussian"])(
  "damage to %s gives a report or an InputError",
  async (name) => {
    const scenario = referenceScenario(name);
    const pathsIn = (value, path) =>
      value instanceof Object
        ? [
            path,
            ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`)),
          ]
        : [path];
    const text = JSON.stringify(scenario);
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom("inf", "-inf", 0, -1, [], [[]], 1e308),
    );
    const replaced = fc
      .tuple(fc.constantFrom(...pathsIn(scenario, "")), values)
      .map(([path, value]) => JSON.stringify(setAt(scenario, path, value)));
    const spliced = fc
      .tuple(fc.nat(text.length), fc.nat(5), fc.string({ maxLength: 2 }))
      .map(([start, length, insert]) => text.slice(0, start) + insert + text.slice(start + length));
    await fc.assert(fc.asyncProperty(fc.oneof(replaced, spliced), checksOrRefuses), {
      seed: 2,
      numRuns: 600,
    });
  },
);

test("the heap stays flat over 100,000 checks and refusals, and earlier reports stay intact", async () => {
  const bad = setAt(coin, "gibbs.lambda", -1);
  const first = await check(coin);
  const copy = structuredClone(first);
  await check(bad).catch(() => undefined);
  const before = await heapBytesInUse();
  for (let round = 0; round < 100_000; round++) {
    const results = round % 100 === 0 ? undefined : ["theorem-14"];
    await check(round % 10 === 9 ? bad : coin, { results }).catch(() => undefined);
  }
  expect(await heapBytesInUse()).toBeLessThanOrEqual(before + 1024);
  expect(first).toEqual(copy);
  expect(await check(coin)).toEqual(copy);
}, 600_000);
