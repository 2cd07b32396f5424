// Symbols in figures and in controls' labels. every-page.spec.ts looks for unexplained ones too.

import { expect } from "@playwright/test";
import { forecaster, labPath, labWith, test } from "./host.ts";
import { defineInPage } from "./in-page.ts";
import { expectAccessible, openResult } from "./lab.ts";
import { expectSymbolsExplained } from "./symbols.ts";

/** The middle of a label's first letter. */
async function startOf(label) {
  await label.scrollIntoViewIfNeeded();
  const { x, y, height } = await label.boundingBox();
  return [x + 4, y + height / 2];
}

test("every figure and the editor of each space explain their symbols", async ({ page }) => {
  test.slow();
  await defineInPage(page);
  await page.setViewportSize({ width: 1280, height: 4000 });
  for (const id of ["theorem-31", "corollary-41", "optimism", "problem-1a", "lemma-48"]) {
    const lab = await openResult(page, id);
    await lab.getByText("Edit the whole example").click();
    const menu = lab.getByRole("combobox", { name: "Figure" });
    await expect(menu).toBeVisible();
    for (const index of (await menu.locator("option").all()).keys()) {
      await menu.selectOption({ index });
      await page.evaluate("settle()");
      await expectSymbolsExplained(page);
    }
  }
});

test("in an embed, a figure's symbols answer the mouse and the keyboard", async ({
  page,
  notes,
}) => {
  const lab = await notes(`${labWith(forecaster)}<p>λ is the lecturer’s own.</p>`);
  const tip = page.getByRole("tooltip");
  const label = lab.locator("svg text", { hasText: /^λ I$/ });
  await page.mouse.move(...(await startOf(label)));
  await expect(tip).toContainText("the Gibbs temperature. The lower it is");
  await expectAccessible(page);
  await page.mouse.move(...(await startOf(page.getByText("lecturer’s own"))));
  await expect(tip).toHaveCount(0);

  await lab.getByRole("button", { name: /^Export/ }).focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await expect(tip).toContainText(/generalization error.*lautum information.*→/s);
  await page.keyboard.press("ArrowRight");
  await expect(tip).toHaveText(/^\s*gen\s+the generalization error\.\s+Test risk/);
  await page.keyboard.press("Escape");
  await expect(tip).toHaveCount(0);
});

test("a slider explains its label when Tab reaches it, until it is moved", async ({ page }) => {
  const lab = await openResult(page, "theorem-14");
  const slider = lab.getByRole("slider", { name: "λ (theorems only), slider" });
  await slider.focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await expect(slider).toHaveAccessibleDescription(/the theorems’ temperature/);
  await expectAccessible(page);
  const before = await slider.inputValue();
  await page.keyboard.press("ArrowRight");
  await expect(slider).not.toHaveValue(before);
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("a button's tip does not stay over what the button brings up", async ({ page, notes }) => {
  const lab = await notes(
    `<script src="${labPath}gaplab-full.js"></script><gap-lab view="opening" state='{"step": 3}'></gap-lab>`,
  );
  const button = lab.getByRole("button", { name: "Next: what is gen made of?" });
  await button.hover();
  await expect(page.getByRole("tooltip")).toContainText("the generalization error");
  await page.mouse.down();
  await page.mouse.up();
  await expect(lab.getByText("What gen is made of")).toBeVisible();
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("a point that is called L is not lautum information", async ({ page, notes }) => {
  const lab = await notes(labWith({ ...forecaster, points: ["L", "R"] }));
  await page.mouse.move(...(await startOf(lab.locator("gap-slider .label", { hasText: /^λ/ }))));
  await expect(page.getByRole("tooltip")).toBeVisible();
  await page.mouse.move(...(await startOf(lab.locator("gap-measure").getByText(/^L$/))));
  await expect(page.getByRole("tooltip")).toHaveCount(0);
});

test("a view of gaplab-full.js has its own meanings, beside gaplab.js", async ({ page, notes }) => {
  const lab = await notes(
    `<script src="${labPath}gaplab-full.js"></script><gap-lab view="sgd" state='{"method": "langevin"}'></gap-lab>`,
  );
  await lab.getByRole("slider", { name: "Step size η" }).press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("the Langevin temperature");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap near a symbol explains it, and its label still works", async ({ page, notes }) => {
    const lab = await notes(labWith(forecaster, 'controls="gibbs.dependsOnData"'));
    const box = lab.getByRole("checkbox");
    await lab.locator("label sub").tap();
    await expect(box).toBeChecked();
    await expect(lab).not.toHaveAttribute("verdict", "holds");
    await expect(page.getByRole("tooltip")).toContainText("the algorithm.");
    await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
    await expect(box).toHaveAccessibleName(/^Let the theorems' Q depend on the data: Q = P ?Θ\|z$/);
  });
});
