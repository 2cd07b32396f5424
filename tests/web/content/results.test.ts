import temml from "temml";
import { describe, expect, test } from "vitest";
import { check, evaluate, toNumber, withDefaults } from "#package";
import { getAt } from "../../../web/base/scenario/paths.ts";
import { gallery } from "../../../web/lab/catalogue/gallery.ts";
import { contentOf, exampleFor, sections, usedBy } from "../../../web/lab/catalogue/results.ts";
import { figureNames } from "../../../web/lab/figures/registry.ts";
import { ids, resultOn } from "./support.ts";

function proseOf(id) {
  const content = contentOf(id);
  const reasons = content.proof.flatMap((chain) => chain.steps.map((step) => step.reason));
  return [content.question, content.html, content.try, ...reasons].join("\n");
}

function placeholders(html, kind) {
  return [...html.matchAll(new RegExp(`data-${kind}="([^"]*)"`, "g"))].map(([, text]) =>
    text.replaceAll("&quot;", '"').replaceAll("&amp;", "&"),
  );
}

test.each([...gallery])("no statement fails on the gallery's %s", async (_, scenario) => {
  expect(scenario.title).toBeTruthy();
  expect(scenario.notes).toBeTruthy();
  const { results } = await check(scenario);
  expect(results.filter(({ verdict }) => verdict === "fails" || verdict === "undefined")).toEqual(
    [],
  );
});

test("the gallery's learners behave as their notes say", async () => {
  const gen = async (name, changes = {}) =>
    (await check({ ...gallery.get(name), ...changes }, { results: [] })).quantities.gen;
  expect(await gen("coin")).toBeCloseTo(0.25, 12);
  expect(await gen("contrarian")).toBeLessThan(-0.1);
  expect(await gen("ignores-data")).toBeCloseTo(0, 12);
  expect(await gen("thresholds")).toBeGreaterThan(0.1);
  expect(await gen("thresholds", { n: 40 })).toBeLessThan(0.02);
  expect(await gen("two-coins", { n: 500 })).toBeGreaterThan(0.1);
  expect((await resultOn(gallery.get("online"), "lemma-5")).asPrinted.verdict).toBe("fails");
});

test("the sections list every result once, and the numbered ones in order", () => {
  const listed = sections.flatMap((section) => section.ids);
  expect(listed.toSorted()).toEqual(ids.toSorted());
  expect(listed.filter((id) => /^(lemma|theorem|corollary)/.test(id))).toEqual(ids.slice(0, 51));
});

test("no proof rests on itself", () => {
  const visit = (id, above) => {
    expect(above).not.toContain(id);
    for (const used of contentOf(id).uses) {
      visit(used, [...above, id]);
    }
  };
  for (const id of ids) {
    visit(id, []);
  }
});

test("an unknown result is refused by name", () => {
  expect(() => contentOf("lemma-99")).toThrow("lemma-99");
});

describe.each(ids)("%s", (id) => {
  const content = contentOf(id);

  test("holds on its example, with no term that is zero or infinite", async () => {
    const result = await resultOn(exampleFor(id), id);
    expect(result.verdict).toBe("holds");
    expect(result.hypotheses.filter((hypothesis) => !hypothesis.met)).toEqual([]);
    for (const term of result.claims.flatMap((claim) => [...claim.leftTerms, ...claim.terms])) {
      expect(Math.abs(toNumber(term.value)), term.name).toBeGreaterThan(1e-3);
      expect(Math.abs(toNumber(term.value)), term.name).toBeLessThan(100);
    }
  });

  test("has a figure, and two or three controls that its example has", () => {
    expect(figureNames).toContain(content.figure);
    expect([2, 3]).toContain(content.controls.length);
    const example = exampleFor(id);
    const full = example.space ? example : withDefaults(example);
    // A learner without noise, and the focus dataset, may be left unwritten.
    for (const path of content.controls.filter((path) => !/noise|dataset/.test(path))) {
      expect(getAt(full, path), path).toBeDefined();
    }
  });

  test("has prose whose TeX renders and whose numbers are computed", async () => {
    const prose = proseOf(id);
    const statements = content.proof.flatMap((chain) =>
      chain.steps.flatMap((step) => step.says ?? []),
    );
    for (const source of [...placeholders(prose, "tex"), ...statements]) {
      temml.renderToString(source, { throwOnError: true });
    }
    for (const { value } of await evaluate(exampleFor(id), placeholders(prose, "value"))) {
      expect(value).toBeTypeOf("number");
    }
    expect(prose.replace(/<[^>]*>/g, "")).not.toMatch(/[$\\{}]|\d\.\d/);
    expect(content.question).toMatch(/\?$/);
  });

  test("links both ways, and cites in its proof just the results that it uses", () => {
    for (const used of content.uses) {
      expect(usedBy(used)).toContain(id);
    }
    expect(content.dual ? contentOf(content.dual).dual : id).toBe(id);
    const reasons = content.proof
      .flatMap((chain) => chain.steps.map((step) => step.reason))
      .join(" ");
    const citations = reasons.matchAll(/(Lemma|Theorem|Corollary|Problem)s? (\d+)(?: and (\d+))?/g);
    const cited = [...citations].flatMap(([, kind, ...numbers]) =>
      numbers.filter(Boolean).map((number) => `${kind.toLowerCase()}-${number}`),
    );
    expect(new Set(cited)).toEqual(new Set(content.uses.filter((used) => /\d/.test(used))));
  });
});
