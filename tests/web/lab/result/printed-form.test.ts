import { describe, expect, test } from "vitest";
import { setAt } from "../../../../web/base/scenario/paths.ts";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";
import { contentOf, exampleFor } from "../../../../web/lab/catalogue/results.ts";
import { checkProof } from "../../../../web/lab/proof/lines.ts";
import { summaryOf } from "../../../../web/lab/proof/summary.ts";
import { breakHypothesis, canBreak } from "../../../../web/lab/result/break-hypothesis.ts";
import { outlines, resultOn } from "../../content/support.ts";
import { hypothesisOf, tableOf } from "./support.ts";

const counterexamples = {
  "lemma-5": setAt(exampleFor("lemma-5"), "algorithm.discount", 0.5),
  "corollary-13": exampleFor("corollary-13"),
  "corollary-25": exampleFor("corollary-25"),
  "corollary-35": setAt(exampleFor("corollary-35"), "focus.modelMeasures[0]", [0, 1, 0]),
  "corollary-44": exampleFor("corollary-44"),
};

async function printedOn(scenario, id) {
  return (await resultOn(scenario, id)).asPrinted;
}

test("exactly the results with a printed form have words for it", () => {
  const ids = Object.keys(counterexamples);
  expect(outlines.filter(({ printed }) => printed).map(({ id }) => id)).toEqual(ids);
  expect(outlines.filter(({ id }) => contentOf(id).printed).map(({ id }) => id)).toEqual(ids);
});

describe.each(Object.entries(counterexamples))("%s as printed", (id, counterexample) => {
  test("has a proof that breaks where the statement fails, and blames no hypothesis", async () => {
    const printed = await printedOn(counterexample, id);
    const [chain] = await checkProof(id, counterexample, { asPrinted: true });
    expect(printed.verdict).toBe("fails");
    expect(summaryOf(chain)).toMatch(
      /^The proof breaks at line \d, which is false on this example\.$/,
    );
    expect(chain.lines.at(-1).value ?? 0).toBeCloseTo(printed.claims[0]?.rhs ?? 0, 10);
  });

  test("never fails above a proof in which every line checks", async () => {
    for (const scenario of gallery.values()) {
      const { verdict } = await printedOn(scenario, id);
      const chains = await checkProof(id, scenario, { asPrinted: true });
      const isUnbroken = chains.every(({ firstBreak }) => firstBreak < 0);
      expect(verdict === "fails" && isUnbroken, scenario.title).toBe(false);
    }
  });

  test("has hypotheses that can be broken", async () => {
    const { hypotheses } = await printedOn(exampleFor(id), id);
    for (const { name } of hypotheses.filter((each) => canBreak(id, hypothesisOf(id, each.name)))) {
      expect(await breakHypothesis(id, hypothesisOf(id, name), exampleFor(id)), name).toBeDefined();
    }
  });
});

test("as printed, Corollary 13's test has the printed means, which are I apart", async () => {
  const id = "corollary-13";
  const { claims } = await printedOn(exampleFor(id), id);
  const { rows } = await tableOf("log-ratio", id, { asPrinted: true });
  const [joint, product] = rows.filter((row) => row[1] === "mean (nats)");
  expect(joint[3] - product[4]).toBeCloseTo(claims[0].rhs, 10);
  expect(joint[3] - product[4]).toBeCloseTo(claims[0].leftTerms[0].value, 10);
});

test.each(["corollary-25", "corollary-44"])(
  "as printed, the sides of %s part in its sweep",
  async (id) => {
    const partings = async (asPrinted) => {
      const { rows } = await tableOf("sweep-beta", id, { asPrinted });
      return rows.filter(([, left, right]) => Math.abs(left - right) > 1e-6).length;
    };
    expect(await partings(true)).toBeGreaterThan(0);
    expect(await partings(false)).toBe(0);
  },
);

test("as printed, Corollary 44 holds when the two laws are one, as its suggestion says", async () => {
  const example = exampleFor("corollary-44");
  const alike = setAt(example, "focus.pointMeasures[1]", example.focus.pointMeasures[0]);
  expect((await printedOn(alike, "corollary-44")).verdict).toBe("holds");
});
