import { expect } from "@playwright/test";
import { expectAccessible, openResult, pageText, test, type } from "./lab.ts";

test("every refusal is at its cell, and n comes back with its dataset", async ({ page }) => {
  const lab = await openResult(page, "lemma-33");
  const openEditor = () => lab.getByText("Edit the whole example").click();
  await openEditor();
  const editor = lab.locator("gap-editor");
  const dataset = () => lab.evaluate((element) => element.scenario.focus.dataset);
  const n = editor.getByRole("textbox", { name: "Sample size n" });
  await editor.getByLabel("Point at position 2").selectOption("0");
  const [chosen, size] = [await dataset(), await n.inputValue()];
  await type(n, "20000");
  await expect(n).toHaveAttribute("aria-invalid", "true");
  await expect(editor.locator(".error")).toHaveText(/too large for exact sums/);
  await page.reload();
  await openEditor();
  await type(n, size);
  expect(await dataset()).toEqual(chosen);

  const losses = editor.getByRole("textbox", { name: /^Loss:/ });
  await type(losses.nth(0), "-1");
  await type(losses.nth(1), "one");
  await type(editor.getByRole("textbox", { name: "β of the worst case" }), "0");
  await editor
    .getByLabel("Name of point 2")
    .fill(await editor.getByLabel("Name of point 1").inputValue());
  await expect(editor.locator(".error")).toHaveText([
    /Same name as point 2/,
    /Same name as point 1/,
    /cannot be read/,
    /a loss must be 0 or more/,
    /must be greater than 0/,
  ]);
  await expect(lab.getByText(/The loss at “.*” and “.*” is “one”/).first()).toBeVisible();
  expect(await pageText(page)).not.toContain("loss[");
  await expectAccessible(page);
});
