import { expect } from "@playwright/test";
import { catalogue, check } from "gaplab";
import { at, expectAccessible, expectNoSidewaysScroll, openResult, pageText, test } from "./lab.ts";

const ids = (await catalogue()).map(({ id }) => id);

test("every result opens, holds on its example, and fits the screen", async ({ page }) => {
  test.setTimeout(600_000);
  const requests = [];
  page.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  for (const id of ids) {
    const lab = await openResult(page, id);
    await expect(lab.locator("gap-figure.second svg").first(), id).toBeVisible();
    await expect(lab.locator(".temml-error, .error"), id).toHaveCount(0);
    expect(await pageText(page), id).not.toMatch(/NaN|\[object/);
    for (const part of await lab.locator("gap-figure .drawing, gap-controls").all()) {
      const { y, height } = await part.boundingBox();
      expect.soft(y + height, `${id} fits 720 pixels`).toBeLessThanOrEqual(720);
    }
  }
  expect(requests).toEqual([]);
});

test("every result fits a phone's width", async ({ page }) => {
  test.setTimeout(600_000);
  await page.setViewportSize({ width: 375, height: 700 });
  for (const id of ids) {
    const lab = await openResult(page, id);
    await expect(lab.locator("gap-figure.second svg").first(), id).toBeVisible();
    await test.step(id, () => expectNoSidewaysScroll(page));
  }
});

test("the index finds a result by number and by word", async ({ page }) => {
  await page.goto(at("results"));
  const entries = page.locator("gap-results-page li a");
  await expect(entries).toHaveCount(ids.length);
  await page.getByRole("searchbox").fill("33");
  await expect(entries).toHaveText(["Lemma 33"]);
  await page.getByRole("searchbox").fill("LAUTUM");
  await expect(entries.filter({ hasText: "Corollary 20" })).toBeVisible();
  await expect(entries.filter({ hasText: "Lemma 33" })).toHaveCount(0);
});

test("a scenario written from scratch gets the package's verdicts and terms", async ({ page }) => {
  const scenario = {
    version: 1,
    title: "Weather",
    points: ["dry", "wet", "snow"],
    loss: [
      [0, "0,5"],
      [1, "25%"],
      [2, "1/3"],
    ],
    n: 4,
    data: { kind: "iid", p: [0.6, 0.3, 0.1] },
    algorithm: { kind: "erm" },
  };
  const report = await check(scenario);
  await page.goto(at("results"));
  const buffer = Buffer.from(JSON.stringify(scenario));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "weather.json", mimeType: "application/json", buffer });
  for (const { id, verdict } of report.results) {
    const entry = page.locator(`gap-results-page li:has(a[href="#/${id}"]) strong`).last();
    await expect(entry).toContainText(verdict.replace("-", " "), { ignoreCase: true });
  }
  const lab = await openResult(page, "lemma-4");
  expect(await lab.evaluate((element) => element.report.results[0])).toEqual(report.results[3]);
});

test("a term opens into its summands and measures", async ({ page }) => {
  const lab = await openResult(page, "corollary-20");
  await lab.getByRole("button", { name: /^the mutual information/ }).click();
  await expect(lab.locator("gap-term-summands table")).toHaveCount(2);
  await expect(lab.locator("gap-term-summands td").nth(1)).toContainText("nats");
});

test("bits change information and leave gen alone", async ({ page }) => {
  const values = page.locator("gap-statement .value");
  await openResult(page, "theorem-14");
  const gen = await values.first().textContent();
  await page.getByLabel("Unit of information").selectOption("bits");
  await expect(values.nth(1)).toContainText("bits");
  await expect(values.first()).toHaveText(gen);
  const lab = await openResult(page, "lemma-19");
  const nats = await lab.evaluate((element) => element.report.quantities.mutual);
  await expect(values.last()).toHaveText(`${Number((nats / Math.LN2).toPrecision(4))} bits`);
  await lab.getByRole("button", { name: "More digits" }).click();
  await expect(values.last()).toHaveText(/\d{9} bits/);
});

test("Break it violates a hypothesis and says what happened", async ({ page }) => {
  const lab = await openResult(page, "theorem-14");
  await lab.getByRole("button", { name: /^Break it: .*does not depend on the data/ }).click();
  await expect(lab).toHaveAttribute("verdict", "not-applicable");
  await expect(lab.locator("gap-hypotheses .notice")).toContainText("the conclusion is false here");
  await lab.getByRole("button", { name: /^Mend it/ }).click();
  await expect(lab).toHaveAttribute("verdict", "holds");
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 375],
]) {
  test(`the index, a result and its editor are accessible in ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await page.goto(at("results"));
    await expect(page.getByRole("searchbox")).toBeVisible();
    await expectAccessible(page);
    const lab = await openResult(page, "theorem-15");
    await lab.locator("gap-statement button").first().click();
    await lab.getByText("Edit the whole example").click();
    await expect(lab.locator("gap-term-summands table")).toHaveCount(2);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
