import fc from "fast-check";
import { validate, withDefaults } from "gaplab";
import { expect, test } from "vitest";
import { normalised, sumsToOne } from "../../../../web/base/scenario/masses.ts";
import { newDocument } from "../../../../web/lab/editor/documents.ts";
import { withMass } from "../../../../web/spaces/finite/editor/move-mass.ts";
import { reshape } from "../../../../web/spaces/finite/reshape.ts";
import { referenceScenario } from "../../../package/reference.ts";

test.each([
  "coin-markov",
  "coin-mixture",
  "coin-first-point",
  "thresholds-holes",
  "thresholds-counting",
])("%s stays valid through any change of size", async (name) => {
  const scenario = withDefaults(referenceScenario(name));
  const origins = (count) =>
    fc
      .tuple(fc.subarray([...Array(count).keys()], { minLength: 1 }), fc.nat(2))
      .map(([kept, added]) => [...kept, ...Array(added).fill(undefined)]);
  const shapes = fc.record({
    points: origins(scenario.points.length),
    models: origins(scenario.models.length),
    n: fc.integer({ min: 1, max: 3 }),
  });
  const staysValid = (shape) => validate({ ...reshape(scenario, shape), n: shape.n });
  await fc.assert(fc.asyncProperty(shapes, staysValid), { seed: 4, numRuns: 60 });
});

test("a dragged measure still sums to 1", () => {
  const masses = fc.array(fc.nat(1000), { minLength: 1, maxLength: 40 }).map(normalised);
  const staysNormalised = (start, index, percent) => {
    const moved = withMass(start, index % start.length, percent / 100);
    return sumsToOne(moved) && moved.every((mass) => mass >= 0);
  };
  fc.assert(fc.property(masses, fc.nat(), fc.nat(100), staysNormalised), {
    seed: 5,
    numRuns: 1000,
  });
  expect(normalised([0.33, 0.33, 0.33])).toEqual(["1/3", "1/3", "1/3"]);
});

test("a gesture is one step of undo, and reset can be undone", () => {
  const document = newDocument(referenceScenario("coin"));
  for (const lambda of [2, 3, 4]) {
    document.set("gibbs.lambda", lambda, "drag");
  }
  document.undo();
  expect(document.get("gibbs.lambda")).toBe("1/ln(3)");
  document.redo();
  document.reset();
  expect(document.isEdited).toBe(false);
  document.undo();
  expect(document.get("gibbs.lambda")).toBe(4);
});

test("a hand-written table is reshaped only with consent", () => {
  const document = newDocument(referenceScenario("coin-first-point"));
  document.set("n", 3);
  expect(document.isEdited).toBe(false);
  document.settleProposal(true);
  expect(document.get("algorithm.rows")).toHaveLength(8);
  document.set("n", 40);
  expect(document.proposal).toEqual({ message: expect.stringMatching(/at most 4096 datasets/) });
});
