import { describe, expect, test } from "vitest";
import { setAt } from "../../../../web/base/scenario/paths.ts";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";
import { exampleFor } from "../../../../web/lab/catalogue/results.ts";
import { breaks, checkProof } from "../../../../web/lab/proof/lines.ts";
import {
  breakHypothesis,
  canBreak,
  whyUnbreakable,
} from "../../../../web/lab/result/break-hypothesis.ts";
import { outlines, resultOn } from "../../content/support.ts";
import { hypothesisOf } from "./support.ts";

const pairs = outlines.flatMap(({ id, corrected }) =>
  corrected.hypotheses.map(({ name }) => ({ id, name })),
);
const breakable = pairs.filter(({ id, name }) => canBreak(id, hypothesisOf(id, name)));
const restart = /^This starts again from the default example/;

/** Where one hypothesis takes another down with it, and it is the other's line that breaks. */
const fallsWith = {
  "lemma-4 continuous_W_PTheta": "continuous_W_Q",
  "problem-1a atDataset_continuous_P1_Q": "withinBudget",
  "problem-2-neighbourhood atModel_continuous_P1_PS": "withinNeighbourhood",
  "zero-remainder-29 iid": "zeroRemainder29",
};

async function broken(id, name, start = exampleFor(id)) {
  const breakage = await breakHypothesis(id, hypothesisOf(id, name), start);
  const result = await resultOn(breakage.scenario, id);
  expect(result.hypotheses.find((hypothesis) => hypothesis.name === name).met).toBe(false);
  return { ...breakage, result };
}

test("every hypothesis has either a breaker or a reason to have none", async () => {
  for (const { id, name } of pairs) {
    expect(canBreak(id, hypothesisOf(id, name)), `${id}: ${name}`).toBe(
      whyUnbreakable(id, hypothesisOf(id, name)) === undefined,
    );
  }
  const lebesgue = exampleFor("corollary-41");
  expect(
    await breakHypothesis(
      "corollary-41",
      hypothesisOf("corollary-41", "atDataset_tiltExists_GibbsFlat"),
      lebesgue,
    ),
  ).toBeUndefined();
});

test.each(breakable)(
  "$id: breaking $name breaks no line but one that needs it",
  async ({ id, name }) => {
    const before = structuredClone(exampleFor(id));
    const { scenario, change, result } = await broken(id, name);
    expect(change).not.toMatch(restart);
    expect(exampleFor(id)).toEqual(before);

    const chains = await checkProof(id, scenario);
    const brokenChains = chains.filter((chain) => chain.firstBreak >= 0);
    expect(brokenChains.length > 0 || result.regardless === "holds").toBe(true);
    // An infinite loss can leave the left side itself undefined, before any step is taken.
    for (const { lines } of brokenChains.filter(({ lines }) => lines[0].value !== null)) {
      const needed = lines.filter(breaks).flatMap((line) => line.needs.map((need) => need.name));
      expect(needed).toContain(fallsWith[`${id} ${name}`] ?? name);
      expect(lines.find(breaks).needs.some((need) => !need.met)).toBe(true);
    }
  },
);

describe.each([...gallery])("from %s", (_, start) => {
  const firstOfEachName = [
    ...new Map(breakable.toReversed().map((pair) => [pair.name, pair])).values(),
  ];
  test("every kind of hypothesis can be broken", async () => {
    for (const { id, name } of firstOfEachName) {
      expect((await broken(id, name, start)).change).toMatch(/\.$/);
    }
  });
});

test.each([
  [
    "fails",
    "fixedReference_Q",
    ["theorem-11", "corollary-13", "theorem-14", "corollary-17", "theorem-18"],
  ],
  [
    "fails",
    "fixedReference_PS",
    ["theorem-23", "theorem-26", "corollary-28", "theorem-29", "theorem-31"],
  ],
  ["fails", "atDataset_probabilityReference", ["corollary-34", "corollary-36"]],
  ["fails", "gibbsAlgorithm", ["corollary-20", "corollary-21"]],
  ["fails", "orderBlind", ["lemma-5"]],
  ["fails", "withinBudget", ["problem-1a"]],
  ["fails", "withinRisk", ["problem-1b"]],
  ["fails", "withinNeighbourhood", ["problem-2-neighbourhood"]],
  ["undefined", "continuous_W_Q", ["lemma-4", "theorem-11", "theorem-18"]],
  ["undefined", "properMixture", ["corollary-39", "corollary-45"]],
  ["holds", "iid", ["lemma-2", "lemma-6", "theorem-26"]],
])("the statement %s once %s is broken", async (verdict, name, ids) => {
  for (const id of ids) {
    expect((await broken(id, name)).result.regardless, id).toBe(verdict);
  }
});

test("a hole in Q leaves a Gibbs learner as it was", async () => {
  const start = gallery.get("thresholds");
  const { scenario, result } = await broken("lemma-4", "continuous_W_Q", start);
  expect(scenario.gibbs.reference).toEqual([0, "1/3", "1/3", "1/3"]);
  expect(result.claims[0].lhs).toBe((await resultOn(start, "lemma-4")).claims[0].lhs);
});

test.each(["tiltExists_Worst", "fixedReference_PS"])(
  "%s breaks within the Gaussian space",
  async (name) => {
    const { scenario, result } = await broken("theorem-26", name, gallery.get("gaussian"));
    expect(scenario.space).toBe("gaussian");
    expect(result.regardless).not.toBe("holds");
  },
);

test("Markov data shorten a long dataset, and say so", async () => {
  const { scenario, change } = await broken("lemma-6", "iid", {
    ...gallery.get("thresholds"),
    n: 40,
  });
  expect(change).toContain(`n is now ${scenario.n}.`);
  expect(scenario.n).toBeLessThan(10);
});

test.each([
  ["too large", { ...gallery.get("thresholds"), n: 100_000 }],
  ["not a number", setAt(gallery.get("coin"), "gibbs.reference[0]", "half")],
  ["not a probability", setAt(gallery.get("coin"), "data.p[0]", 0.9)],
  [
    "without a second model",
    {
      version: 1,
      loss: [[0], [1]],
      n: 1,
      data: { kind: "iid", p: [0.5, 0.5] },
      algorithm: { kind: "erm" },
    },
  ],
])("an example that is %s gives way to the default one", async (_, start) => {
  expect((await broken("lemma-4", "continuous_W_Q", start)).change).toMatch(restart);
});
