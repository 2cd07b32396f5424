import { expect } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll, openResult, test, type } from "./lab.ts";

async function openWith(page, id, example) {
  const lab = await openResult(page, id);
  await page.getByRole("combobox", { name: "Example" }).selectOption(example);
  await lab.getByRole("combobox", { name: "Figure" }).selectOption("densities");
  await expect(lab.locator("gap-densities")).toBeVisible();
  return lab;
}

const cell = (page, name) => page.getByRole("textbox", { name, exact: true }).first();

test("the worst case ceases to exist at its threshold", async ({ page }) => {
  const lab = await openWith(page, "lemma-42", "gaussian");
  await type(cell(page, "β of the worst case"), "2.41");
  await expect(lab.getByRole("img", { name: "β is 2.41." })).toBeVisible();
  await expect(lab).toHaveAttribute("verdict", "holds");
  await type(cell(page, "β of the worst case"), "2.4");
  await expect(lab).toHaveAttribute("verdict", "not-applicable");
  await expect(lab.getByText("No worst case exists")).toBeVisible();
  await expectAccessible(page);
});

test("an ellipse follows the pointer and the arrow keys, and one undo takes a drag back", async ({
  page,
}) => {
  const lab = await openWith(page, "lemma-33", "gaussian-plane");
  const across = cell(page, "P1 on the models: mean of coordinate 1");
  const handle = lab.getByRole("button", { name: "The mean of P₁" });
  const box = await handle.boundingBox();
  await page.mouse.move(box.x + 12, box.y + 12);
  await page.mouse.down();
  await page.mouse.move(box.x - 48, box.y + 32, { steps: 4 });
  await expect.poll(async () => (await handle.boundingBox()).x).toBeCloseTo(box.x - 60, -0.5);
  await page.mouse.up();
  await expect(across).not.toHaveValue("1.8");
  await lab.getByRole("button", { name: "Undo" }).first().click();
  await expect(across).toHaveValue("1.8");

  await expect(handle).toHaveAccessibleName(/at 1.8, 1.2/);
  await handle.press("ArrowRight");
  await expect(across).toHaveValue("1.9");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  await expect(cell(page, "P1 on the models: variance of coordinate 2")).not.toHaveValue("0.2");
  await expect(lab).toHaveAttribute("verdict", "holds");
});

test("the editor keeps a covariance symmetric, and names one that is not definite", async ({
  page,
}) => {
  const lab = await openResult(page, "corollary-41");
  await lab.getByText("Edit the whole example").click();
  const editor = lab.locator("gap-editor");
  await editor.getByRole("button", { name: "Choose its points" }).click();
  await editor.getByRole("combobox", { name: "Dimensions" }).selectOption("3");
  await type(cell(editor, "Sample size n"), "1e12");
  await expect(editor.getByText("typical one")).toBeVisible();

  const entry = (row, column) =>
    cell(editor, `Law of a data point PZ: covariance of coordinates ${row} and ${column}`);
  await type(entry(1, 3), "1/2");
  await expect(entry(3, 1)).toHaveValue("1/2");
  await expect(lab).toHaveAttribute("verdict", "holds");
  await type(entry(1, 3), "2");
  await expect(editor.getByText("must be positive definite")).toBeVisible();
  await expectAccessible(page);
});

test("a term opens onto its measures, also on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  const lab = await openWith(page, "theorem-11", "gaussian-plane");
  await lab.locator("gap-statement button").nth(2).click();
  await expect(lab.locator("gap-term-measures")).toContainText("the marginal law of the model");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
