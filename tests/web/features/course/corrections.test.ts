import { expect, test } from "vitest";
import { catalogue, check } from "#package";
import remarks from "../../../../web/content/corrections/remarks.md";
import { corrections } from "../../../../web/features/course/corrections/corrections.ts";
import { changed, scenarioOf } from "../../../../web/features/course/examples.ts";
import { expectSoundProse, placeholders, valuesOn } from "./support.ts";

async function checked(id, changes = {}) {
  const scenario = changed(scenarioOf(corrections.find(({ result }) => result === id)), changes);
  return (await check(scenario, { results: [id] })).results[0];
}

test("every result that differs from its printed form has a correction", async () => {
  const differing = (await catalogue()).filter(({ printed }) => printed).map(({ id }) => id);
  expect(corrections.map(({ result }) => result).sort()).toEqual(differing.sort());
});

test.each(corrections)("$result fails as printed, and not as corrected", async (correction) => {
  const { verdict, asPrinted } = await checked(correction.result);
  expect(asPrinted.verdict).toBe("fails");
  expect(verdict).toBe(correction.result === "lemma-5" ? "not-applicable" : "holds");
  await expectSoundProse(correction.html + correction.try, scenarioOf(correction));
});

test.each([
  ["corollary-13", ({ lhs, rhs }) => lhs - rhs],
  ["corollary-25", ({ rhs }) => rhs],
  ["corollary-44", ({ lhs, rhs }) => rhs - lhs],
])("the first number quoted for %s is what the printed form gives", async (id, expected) => {
  const correction = corrections.find(({ result }) => result === id);
  const [quoted] = await valuesOn(
    scenarioOf(correction),
    placeholders(correction.html, "value")[0],
  );
  expect(quoted).toBeCloseTo(expected((await checked(id)).asPrinted.claims[0]), 12);
});

test.each([
  ["lemma-5", { "algorithm.rows[2]": ["3/4", "1/4"] }],
  ["corollary-35", { "focus.modelMeasures[0]": [0.7, 0.3] }],
  ["corollary-44", { "focus.pointMeasures[0]": [0.5, 0.5] }],
])("what %s suggests trying makes both versions hold", async (id, changes) => {
  const { verdict, asPrinted } = await checked(id, changes);
  expect([verdict, asPrinted.verdict]).toEqual(["holds", "holds"]);
});

test("the printed Corollary 25 overshoots by β(I₁ + L₁), whatever the reference", async () => {
  const changes = { worstCase: { reference: [0.9, 0.1], beta: 3 } };
  const [{ lhs, rhs }] = (await checked("corollary-25", changes)).asPrinted.claims;
  const scenario = scenarioOf({ example: "coin", changes });
  const [excess] = await valuesOn(scenario, "beta * (pointMutual + pointLautum)");
  expect(rhs - lhs).toBeCloseTo(excess, 12);
});

test("the remarks have sound prose", () => expectSoundProse(remarks.html));
