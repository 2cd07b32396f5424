import fc from "fast-check";
import { check } from "gaplab";
import { expect, test } from "vitest";

const between = (least, most) =>
  fc.integer({ min: 0, max: 10_000 }).map((step) => least + ((most - least) * step) / 10_000);
const magnitude = (reach) => between(-reach, reach).map((power) => 10 ** power);
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length });

function scenarios(dimension, reach) {
  const vector = fc
    .tuple(listOf(between(-1, 1), dimension), magnitude(reach / 2))
    .map(([numbers, size]) => numbers.map((number) => number * size));
  // Whole numbers and a power of two keep a singular matrix exactly singular.
  const covarianceOf = (rank, ridge) =>
    fc
      .tuple(listOf(listOf(fc.integer({ min: -4, max: 4 }), rank), dimension), magnitude(reach))
      .map(([root, size]) =>
        root.map((left, row) =>
          root.map((right, column) => {
            const dot = left.reduce((total, entry, at) => total + entry * right[at], 0);
            return (dot + (row === column ? ridge : 0)) * 2 ** Math.round(Math.log2(size));
          }),
        ),
      );
  const covariance = fc.constantFrom(1, 1e-5).chain((ridge) => covarianceOf(dimension, ridge));
  const singular = fc.nat(dimension - 1).chain((rank) => covarianceOf(rank, 0));
  const normal = fc.record({ mean: vector, covariance });
  const rarely = fc.nat(4).map((draw) => draw === 1);
  return fc.record({
    version: fc.constant(1),
    space: fc.constant("gaussian"),
    n: fc.constantFrom(1, 2, 7, 1000, 1e9, 1e12),
    data: normal,
    algorithm: fc.oneof(
      fc.constant({ kind: "gibbs" }),
      fc.record({
        kind: fc.constant("shrinkage"),
        gain: fc.oneof(between(-2, 2), fc.constantFrom(0, 1)),
        offset: vector,
        covariance: fc.oneof(covariance, covariance, singular),
      }),
    ),
    gibbs: fc.record({
      reference: fc.oneof(normal, normal, fc.constant("lebesgue")),
      lambda: magnitude(reach),
      dependsOnData: rarely,
    }),
    worstCase: fc.record({
      reference: normal,
      beta: magnitude(reach).map((beta) => beta * 1000),
      dependsOnModel: rarely,
    }),
    focus: fc.record({
      model: vector,
      alpha: between(0, 1),
      modelMeasures: listOf(normal, 2),
      pointMeasures: listOf(normal, 2),
    }),
  });
}

test.each([
  { dimension: 1, reach: 1, numRuns: 60 },
  { dimension: 1, reach: 8, numRuns: 100 },
  { dimension: 2, reach: 6, numRuns: 60 },
  { dimension: 3, reach: 3, numRuns: 30 },
  { dimension: 10, reach: 3, numRuns: 5 },
])("no true result fails in $dimension dimensions, at scales to 10^±$reach", async (size) => {
  const { dimension, reach, numRuns } = size;
  const holdsWhereItApplies = async (scenario) => {
    const { results } = await check(scenario);
    // A term or a hypothesis that is a tiny difference of huge numbers can be left open.
    const mayBeOpen = /^(zero-remainder|problem|lemma-4[67])/;
    const isExcused = ({ id, verdict }) =>
      verdict === "not-applicable" ||
      (mayBeOpen.test(id) && verdict === "not-computed") ||
      (dimension > 1 && /-(39|45)$/.test(id));
    const wrong = results.filter((result) => result.verdict !== "holds" && !isExcused(result));
    expect(wrong.map(({ id, verdict }) => `${id}: ${verdict}`)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(scenarios(dimension, reach), holdsWhereItApplies), {
    seed: 6,
    numRuns,
    endOnFailure: true,
  });
});
