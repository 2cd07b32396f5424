import { expect } from "@playwright/test";
import { sections } from "../../web/lab/catalogue/sections.ts";
import { expectAccessible, expectNoSidewaysScroll, openResult, test } from "./lab.ts";

const coin = {
  version: 1,
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 3,
  data: { kind: "iid", p: [0.5, 0.5] },
  algorithm: { kind: "erm" },
};

const awkward = {
  "infinite losses and a hole in Q": {
    ...coin,
    loss: [
      ["inf", 0, 1],
      [1, 0, 0.5],
      [0.3, 1, "inf"],
    ],
    data: { kind: "iid", p: [0.5, 0.3, 0.2] },
    gibbs: { reference: [1, 2, 0] },
  },
  "one point and one model": { ...coin, loss: [[1]], data: { kind: "iid", p: [1] } },
  "many datasets and models": {
    ...coin,
    n: 60,
    loss: [0, 1].map((point) =>
      Array.from({ length: 150 }, (_, model) => (point - model / 149) ** 2),
    ),
    algorithm: { kind: "gibbs" },
    gibbs: { lambda: 1e-4 },
  },
  "a model that is never output, as its own reference": {
    ...coin,
    algorithm: { kind: "constant", p: [0, 1] },
    worstCase: { dependsOnModel: true },
  },
};

/** Draws figures one by one in a fresh element, and gives the text and markup of each. */
function drawn(page, wanted) {
  return page.evaluate(async (list) => {
    const within = (node) =>
      [...(node.shadowRoot?.children ?? []), ...node.children].flatMap((child) => [
        child,
        ...within(child),
      ]);
    const frame = () => new Promise((resolve) => setTimeout(resolve, 10));
    const found = [];
    for (const { scenario, ...attributes } of list) {
      const lab = Object.assign(document.createElement("gap-lab"), {
        panels: "figure",
        ...attributes,
      });
      lab.scenario = scenario;
      document.body.replaceChildren(lab);
      const all = (selector) => within(lab).filter((element) => element.matches(selector));
      while (all(".drawing > *, .error").length === 0) {
        await frame();
      }
      await frame();
      const parts = all("svg, .notice");
      found.push({
        name: `${attributes.result} ${attributes.figure ?? ""}`,
        figure: all("gap-figure")[0]?.name,
        errors: all(".error").map((error) => error.textContent),
        markup: parts.map((part) => part.outerHTML).join(""),
        text: parts
          .map((part) => part.textContent)
          .join(" ")
          .replace(/\u200b/g, "")
          .replace(/\s+/g, " "),
      });
    }
    return found;
  }, wanted);
}

function expectSound(figures) {
  for (const { name, errors, markup } of figures) {
    expect.soft(errors, name).toEqual([]);
    expect.soft(markup, name).toMatch(/aria-label="[^"]|class="notice"/);
    expect
      .soft(markup.match(/.{0,60}(NaN|Infinity|="undefined).{0,20}/)?.[0], name)
      .toBeUndefined();
  }
}

async function textOf(page, result, figure, scenario) {
  const [found] = await drawn(page, [{ result, figure, scenario }]);
  return found.text;
}

test.beforeEach(({ page }) => openResult(page, "lemma-1"));

test("every result draws its own figure", async ({ page }) => {
  const ids = sections.flatMap((section) => section.ids);
  const figures = await drawn(
    page,
    ids.map((result) => ({ result })),
  );
  expectSound(figures);
  expect(figures.filter(({ figure }) => figure === "waterfall")).toEqual([]);
});

const examples = {
  tilt: ["theorem-11", "corollary-44"],
  "heat-map": ["lemma-3", "lemma-6"],
  "log-ratio": ["theorem-15", "zero-remainder-29", "equation-66"],
  triangle: ["theorem-18", "lemma-33"],
  "sweep-lambda": ["theorem-14"],
  "sweep-beta": ["theorem-43"],
  "sweep-n": ["lemma-19"],
  simplex: ["problem-1", "problem-1b", "problem-2-neighbourhood"],
  positions: ["lemma-5"],
  "density-ratios": ["lemma-47"],
  supports: ["corollary-50"],
};

for (const [name, scenario] of Object.entries(awkward)) {
  test(`every figure copes with ${name}`, async ({ page }) => {
    const wanted = Object.entries(examples).flatMap(([figure, results]) =>
      results.map((result) => ({ result, figure, scenario })),
    );
    const figures = await drawn(page, wanted);
    expectSound(figures);
    expect(figures.map(({ figure }) => figure)).toEqual(wanted.map(({ figure }) => figure));
  });
}

test("figures say what the numbers mean", async ({ page }) => {
  const gibbs = { ...coin, n: 1, algorithm: { kind: "gibbs" }, gibbs: { lambda: "1/ln(3)" } };
  const contrarian = { ...coin, algorithm: { kind: "contrarian", noise: 0.2 } };
  const online = { ...coin, algorithm: { kind: "online", discount: 0.5 } };
  const expected = [
    ["theorem-8", "log-ratio", gibbs, "λ × (joint mean − product mean) = gen = 0.25"],
    ["corollary-13", "log-ratio", gibbs, "= I + L = 0.2747 nats"],
    ["theorem-14", "log-ratio", coin, "Under the product the log-ratio is −∞ with probability 0.5"],
    ["theorem-14", "sweep-lambda", gibbs, "gen = 0.25 throughout"],
    ["corollary-20", "triangle", gibbs, "a² + b² = c² = 0.2747 nats"],
    ["zero-remainder-14", "sweep-lambda", gibbs, "Where the two sides part"],
    ["corollary-20", "triangle", online, "Not a right angle"],
    ["theorem-18", "triangle", contrarian, "no length has a negative square"],
    ["lemma-5", "positions", online, "positions differ"],
    ["lemma-49", "supports", coin, "possible, but not given this model"],
  ];
  for (const [result, figure, scenario, words] of expected) {
    expect.soft(await textOf(page, result, figure, scenario)).toContain(words);
  }
  expect(await textOf(page, "corollary-20", "sweep-lambda", gibbs)).not.toContain("throughout");
});

test("figures fit a phone, and are accessible", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  for (const id of ["theorem-11", "problem-1a", "lemma-46"]) {
    const lab = await openResult(page, id);
    await expect(lab.locator("gap-figure svg[role=img]").last()).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
