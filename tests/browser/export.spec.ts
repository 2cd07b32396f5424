import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import Papa from "papaparse";
import { downloadBy, forecaster, forecasterGen, labWith, test } from "./host.ts";
import { expectAccessible } from "./lab.ts";

async function exported(lab, format) {
  await expect(lab.locator("gap-plot svg").first()).toBeVisible();
  await lab.getByRole("button", { name: /^Export/ }).click();
  return downloadBy(lab.getByRole("button", { name: format }));
}

function coloursOf(drawing) {
  return [...drawing.querySelectorAll("path, tspan")].map((mark) => getComputedStyle(mark).fill);
}

test("an SVG stands alone, in the colours of the page", async ({ page, notes }) => {
  const lab = await notes(labWith(forecaster, 'theme="dark" style="--gap-term-1: rgb(1, 200, 3)"'));
  const file = await exported(lab, "SVG");
  const onPage = await lab.locator("gap-plot svg").evaluate(coloursOf);
  expect(onPage).toContain("rgb(1, 200, 3)");
  expect(readFileSync(file, "utf8")).not.toMatch(/var\(|light-dark|color\(|class=|<!--/);
  await page.goto(pathToFileURL(file).href);
  expect(await page.locator("svg svg").evaluate(coloursOf)).toEqual(onPage);
});

test("a PNG has the figure in it", async ({ page, notes }) => {
  const lab = await notes(labWith(forecaster, 'style="--gap-term-1: rgb(1, 200, 3)"'));
  const bytes = [...readFileSync(await exported(lab, "PNG"))];
  const greenPixels = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      canvas.getImageData(0, 0, image.width, image.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel === 0xff03c801).length;
  }, bytes);
  expect(greenPixels).toBeGreaterThan(1000);
});

test("a CSV has the figure's numbers, unrounded", async ({ notes }) => {
  const text = readFileSync(await exported(await notes(labWith(forecaster)), "CSV"), "utf8");
  const { data } = Papa.parse(text, { header: true, dynamicTyping: true });
  const gen = data.find(({ term }) => term === "gen");
  expect(gen["with sign and coefficient"]).toBeCloseTo(forecasterGen, 13);
});

test("a term's CSV has all its summands, and not only the page on show", async ({ notes }) => {
  const lab = await notes(labWith({ ...forecaster, n: 20 }, 'result="corollary-20"'));
  await lab.getByRole("button", { name: /^the mutual information/ }).click();
  const summands = lab.locator("gap-term-summands");
  await summands.getByRole("button", { name: /^Export/ }).click();
  const path = await downloadBy(summands.getByRole("button", { name: "CSV" }));
  const { data } = Papa.parse(readFileSync(path, "utf8"), { header: true, skipEmptyLines: true });
  const sum = data.reduce((total, row) => total + Number(row["weight × summand (nats)"]), 0);
  expect(data).toHaveLength(21);
  expect(sum).toBeCloseTo(await lab.evaluate(({ report }) => report.quantities.mutual), 12);
});

test("labels stay text in SVG and CSV", async ({ page, notes }) => {
  const models = ["<img onerror=x>\u0007", "=1+1"];
  const attributes = 'result="lemma-6" panels="figure" figure="densities"';
  const lab = await notes(labWith({ ...forecaster, models }, attributes));
  const cells = Papa.parse(readFileSync(await exported(lab, "CSV"), "utf8")).data.flat();
  expect(cells).toContain("'=1+1");
  expect(cells).toContain(models[0]);
  await page.goto(pathToFileURL(await exported(lab, "SVG")).href);
  await expect(page.locator("img, parsererror")).toHaveCount(0);
  expect(await page.locator("svg").first().textContent()).toContain("<img onerror");
});

test("the menu works by keyboard", async ({ page, notes }) => {
  const lab = await notes(labWith(forecaster));
  const button = lab.getByRole("button", { name: /^Export/ });
  await button.press("Enter");
  await expectAccessible(page);
  await page.keyboard.press("Tab");
  await expect(lab.getByRole("button", { name: "SVG" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button).toBeFocused();
  await expect(button).toHaveAttribute("aria-expanded", "false");
});
