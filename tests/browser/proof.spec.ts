import { expect } from "@playwright/test";
import { expectAccessible, expectNoSidewaysScroll, openResult, test, type } from "./lab.ts";

test("a proof's values follow the controls", async ({ page }) => {
  const lab = await openResult(page, "lemma-3");
  const values = lab.locator("gap-proof .value");
  await expect(values).toHaveText([/0\.158/, /0\.158/, /0\.158/]);
  await type(lab.getByRole("textbox", { name: /Sample size/ }).first(), "1");
  await expect(values).toHaveText([/0\.3556/, /0\.3556/, /0\.3556/]);
});

test("Break it marks the line that needs the hypothesis, and Mend it clears the mark", async ({
  page,
}) => {
  const lab = await openResult(page, "theorem-11");
  const proof = lab.locator("gap-proof");
  await lab
    .getByRole("button", { name: /Break it: .* does not depend on the data/ })
    .press("Enter");
  await expect(proof.locator(".summary")).toContainText("breaks at line 4, which is false");
  await expect(proof.locator(".first-break")).toContainText("the last two terms cancel");
  await expect(proof.locator(".first-break")).toContainText("Unmet:");
  await expectAccessible(page);
  await lab.getByRole("button", { name: /Mend it/ }).press("Enter");
  await expect(proof.locator(".summary")).toContainText("Every line checks");
  await expect(proof.locator(".first-break")).toHaveCount(0);
});

test("the longest proof fits a phone, broken and in the dark", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 720 });
  await page.emulateMedia({ colorScheme: "dark" });
  const lab = await openResult(page, "theorem-15");
  await lab
    .getByRole("button", { name: /Break it/ })
    .first()
    .click();
  await expect(lab.locator("gap-proof .first-break")).toContainText("undefined");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
