import { expect } from "@playwright/test";
import { openResult, test } from "./lab.ts";

/** Through the system's clipboard and the keyboard, as a reader does it. */
async function paste(field, text) {
  await field.evaluate((_, copied) => navigator.clipboard.writeText(copied), text);
  await field.press("ControlOrMeta+v");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a paste says how it was read, and one click reads it the other way", async ({ page }) => {
  const lab = await openResult(page, "theorem-14");
  await lab.getByText("Edit the whole example").click();
  const table = lab.locator("gap-loss-table");
  const scenario = () => table.evaluate(({ document }) => document.scenario);
  const original = await scenario();
  const firstCell = table.locator("gap-cell input").first();

  await paste(firstCell, "cut\t0\t0.5\t1\r\ncold\t3\t1\t0\r\nflu\t0\t1\t2\r\n");
  await expect(table.getByRole("status")).toContainText(/3 rows of 3 values.*Check the first row/s);
  await table.getByLabel("The first row is headings").check();
  await expect(table.getByRole("status")).toContainText("2 rows of 3 values");
  expect(await scenario()).toMatchObject({ points: ["cold", "flu"], models: ["0", "0.5", "1"] });

  await lab.getByRole("button", { name: "Undo" }).first().click();
  expect(await scenario()).toEqual(original);
  await expect(table.getByRole("status")).toHaveCount(0);

  await paste(firstCell, '0\t"1\r\n1\t0\r\n');
  await expect(table.getByRole("alert")).toContainText("Line 1 has a quotation mark");
  expect(await scenario()).toEqual(original);
});
