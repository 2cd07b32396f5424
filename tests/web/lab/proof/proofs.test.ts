import { describe, expect, test } from "vitest";
import { setAt } from "../../../../web/base/scenario/paths.ts";
import { gallery } from "../../../../web/lab/catalogue/gallery.ts";
import { contentOf, exampleFor } from "../../../../web/lab/catalogue/results.ts";
import { checkProof, expressionsOf } from "../../../../web/lab/proof/lines.ts";
import { summaryOf } from "../../../../web/lab/proof/summary.ts";
import { outlines, resultOn } from "../../content/support.ts";

const namesIn = (expression) =>
  expression.match(/[A-Za-z]\w*/g)?.filter((name) => !/^(lambda|beta|sigma|m|n)$/.test(name)) ?? [];

describe.each(outlines)("the proof of $id", ({ id, corrected }) => {
  const { proof } = contentOf(id);

  test("runs from the statement's left side to its right", async () => {
    const { claims } = await resultOn(exampleFor(id), id);
    const chains = await checkProof(id, exampleFor(id));
    expect(proof).toHaveLength(Math.max(1, claims.length));
    for (const [index, claim] of claims.entries()) {
      const expressions = expressionsOf(proof[index]);
      const { lines } = chains[index];
      expect(namesIn(expressions[0])).toEqual(
        claim.leftTerms.map((term) => term.name).map(asWritten(expressions[0])),
      );
      expect(namesIn(expressions.at(-1))).toEqual(
        claim.terms.map((term) => term.name).map(asWritten(expressions.at(-1))),
      );
      expect(lines[0].value).toBeCloseTo(claim.lhs, 10);
      expect(lines.at(-1).value).toBeCloseTo(claim.rhs, 10);
      const relations = new Set(lines.slice(1).map((line) => line.relation));
      expect(relations.add("=")).toEqual(new Set(["=", claim.relation]));
    }
    expect(proof[0].steps.at(-1).judgedBy).toBe(corrected.conclusion?.name);
  });

  test("names each hypothesis where it uses it", () => {
    const needed = proof.flatMap((chain) => chain.steps.flatMap((step) => step.needs ?? []));
    expect(new Set(needed)).toEqual(new Set(corrected.hypotheses.map(({ name }) => name)));
  });

  test("holds line by line wherever the hypotheses are met", async () => {
    for (const scenario of [exampleFor(id), ...gallery.values()]) {
      if ((await resultOn(scenario, id)).verdict === "holds") {
        const met = (await checkProof(id, scenario)).filter(({ lines }) =>
          lines.every((line) => line.needs.every((hypothesis) => hypothesis.met)),
        );
        expect(met.map(summaryOf), scenario.title).toEqual(
          met.map(() => "Every line checks on this example."),
        );
      }
    }
  });
});

/** The report calls `R_W` by its other name. */
function asWritten(expression) {
  return (name) => (name === "trainRisk" && !expression.includes(name) ? "R_W" : name);
}

test("a data-dependent Q breaks the line that averages it away, and no other", async () => {
  const scenario = setAt(exampleFor("theorem-11"), "gibbs.dependsOnData", true);
  const [chain] = await checkProof("theorem-11", scenario);
  expect(chain.lines.map((line) => line.verdict)).toEqual(["holds", "holds", "holds", "fails"]);
  expect(summaryOf(chain)).toBe(
    "The proof breaks at line 4, which is false, because a hypothesis that it needs is unmet.",
  );
});

test("a proof can break while its statement survives", async () => {
  const scenario = setAt(exampleFor("lemma-49"), "algorithm.noise", 0);
  const [chain] = await checkProof("lemma-49", scenario);
  expect(chain.lines.map((line) => line.verdict)).toEqual(["holds", "holds", "fails", "holds"]);
  expect(summaryOf(chain)).toMatch(/line 3.*true anyway/);
});

test("statements about tables show the cells that they compare", async () => {
  const valuesOn = async (id, scenario) =>
    (await checkProof(id, scenario))[0].lines.at(-1).compared.values;
  const coin = gallery.get("coin");
  const lastTossOnly = { ...coin, n: 2, algorithm: { kind: "online", discount: 0 } };
  const near = (...values) => values.map((value) => expect.closeTo(value, 12));
  expect(await valuesOn("lemma-46", coin)).toEqual(near(0.5, 0.5));
  expect(await valuesOn("lemma-47", coin)).toEqual(near(2, 2));
  const [first, last] = await valuesOn("lemma-5", lastTossOnly);
  expect([first, Math.abs(last - first)]).toEqual(near(0.5, 0.25));
});
