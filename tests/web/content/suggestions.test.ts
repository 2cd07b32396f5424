// Each result suggests something to try. These do it, and check what the suggestion says happens.

import { expect, test } from "vitest";
import { evaluate, outcomes, toNumber } from "#package";
import { setAt } from "../../../web/base/scenario/paths.ts";
import { gallery } from "../../../web/lab/catalogue/gallery.ts";
import { exampleFor } from "../../../web/lab/catalogue/results.ts";
import { suggestions } from "./suggestions.ts";
import { ids, resultOn } from "./support.ts";

const differences = (values) => values.slice(1).map((value, index) => value - values[index]);

const trends = {
  rises: (values) => differences(values).every((step) => step > 1e-9),
  falls: (values) => differences(values).every((step) => step < -1e-9),
  stays: (values) => differences(values).every((step) => Math.abs(step) < 1e-9),
  moves: (values) => differences(values).every((step) => Math.abs(step) > 1e-6),
  vanishes: (values) => Math.abs(values[0]) > 1e-6 && Math.abs(values.at(-1)) < 1e-9,
  crossesZero: (values) => values[0] * values.at(-1) < 0,
};

test("every result's suggestion is checked", () => {
  const elsewhere = ["lemma-5", "lemma-46", "lemma-47", "lemma-48", "lemma-49", "corollary-50"];
  const checked = new Set([...suggestions.flatMap(([names]) => names.split(" ")), ...elsewhere]);
  expect(checked).toEqual(new Set(ids));
});

const cases = suggestions.flatMap(([names, [path, values], expected]) =>
  names.split(" ").map((id) => ({ id, path, values, expected })),
);

test.each(cases)("$id: changing $path", async ({ id, path, values, expected }) => {
  const example = exampleFor(id);
  const scenarios = [example, ...values.map((value) => setAt(example, path, value))];
  const { terms } = (await resultOn(example, id)).claims[0];
  for (const [trend, expressions] of Object.entries(expected)) {
    const texts =
      expressions === "every term"
        ? terms.map((term) => `${path.includes("gibbs") ? "lambda" : "beta"} * ${term.name}`)
        : expressions;
    const rows = await Promise.all(scenarios.map((scenario) => evaluate(scenario, texts)));
    for (const [index, text] of texts.entries()) {
      const series = rows.map((row) => toNumber(row[index].value));
      expect(trends[trend](series), `${text} ${trend}: ${series}`).toBe(true);
    }
  }
});

function changed(id, changes) {
  const apply = (scenario, [path, value]) => setAt(scenario, path, value);
  return resultOn(Object.entries(changes).reduce(apply, exampleFor(id)), id);
}

test.each([
  ["lemma-5", { "algorithm.discount": 0.5 }, "not-applicable", "fails"],
  ["lemma-46", { "algorithm.noise": 0.01 }, "holds", "holds"],
  ["lemma-47", { "algorithm.noise": 0 }, "not-applicable", expect.anything()],
  ["lemma-49", { "algorithm.noise": 0 }, "not-applicable", "holds"],
  ["lemma-49", { "algorithm.noise": 0, n: 1 }, "not-applicable", "fails"],
  ["corollary-50", { "algorithm.noise": 0, n: 1 }, "not-applicable", "fails"],
  ["corollary-39", { "focus.alpha": 1 }, "not-applicable", "undefined"],
  ["corollary-45", { "focus.alpha": 1 }, "not-applicable", "undefined"],
])("%s with %o is %s", async (id, changes, verdict, regardless) => {
  expect(await changed(id, changes)).toMatchObject({ verdict, regardless });
});

test.each([
  ["corollary-38", "focus.modelMeasures[1]"],
  ["corollary-44", "focus.pointMeasures[1]"],
])("%s: a hole in P₂ costs only the first claim", async (id, path) => {
  const { claims } = await changed(id, { [path]: [0, 0.5, 0.5] });
  expect(claims.map((claim) => claim.verdict)).toEqual(["not-applicable", "holds"]);
});

test("the printed corollaries 25 and 35 go wrong as suggested", async () => {
  const { claims, asPrinted } = await changed("corollary-25", { "worstCase.beta": 3 });
  const [overshoot] = await evaluate(exampleFor("corollary-25"), [
    "3 * (pointMutual + pointLautum)",
  ]);
  expect(asPrinted.claims[0].rhs - claims[0].lhs).toBeCloseTo(overshoot.value, 10);
  const onBest = await changed("corollary-35", { "focus.modelMeasures[0]": [0, 1, 0] });
  expect([onBest.verdict, onBest.asPrinted.verdict]).toEqual(["holds", "fails"]);
});

test.each(["equation-93", "equation-166"])("%s survives the contrarian", async (id) => {
  expect((await resultOn(gallery.get("contrarian"), id)).verdict).toBe("holds");
});

test("lemma-48: the likelihoods charge gold only once it is possible", async () => {
  const gold = async (scenario) =>
    (await outcomes(scenario, { scope: "overModels", measures: ["V"] })).rows.map(
      (row) => row.masses[0][3] > 0,
    );
  expect(await gold(exampleFor("lemma-48"))).toEqual([false, false, false, false]);
  expect(await gold(gallery.get("memoriser"))).toEqual([true, true, true, true]);
});
