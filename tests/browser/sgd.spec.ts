import { expect } from "@playwright/test";
import { at, expectAccessible, expectNoSidewaysScroll, test } from "./lab.ts";

test("a prediction comes before its experiment, which then plays", async ({ page }) => {
  await page.goto(at("sgd"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("SGD");
  await expect(page.locator("gap-descent")).toHaveCount(0);
  await page.getByRole("button", { name: "They agree" }).click();
  await expect(page.getByText("Not quite.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Pause" })).toBeVisible();

  await page.getByRole("slider", { name: "Steps taken" }).press("End");
  await expect(page.getByText("which is 0.75 times gen")).toBeVisible();
  await page.getByRole("slider", { name: "Step size η" }).fill("0.6");
  await expect(page.getByText("which is 0.4 times gen")).toBeVisible();
});

test("the whole lesson fits a phone, and is accessible", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 375, height: 720 });
  await page.goto(at("sgd"));
  for (const index of [0, 1, 2, 3]) {
    await page.getByRole("button", { name: "Just show me" }).nth(index).click();
  }
  await expect(page.getByText("At step 40")).toHaveCount(6);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("the address keeps the settings, and ignores those that no slider gives", async ({ page }) => {
  await page.goto(at("sgd?2.step=40&2.n=1000"));
  await expect(page.getByRole("slider", { name: "Sample size n" })).toHaveValue("4");
  await page.getByRole("slider", { name: "Step size η" }).fill("0.6");
  await page.reload();
  await expect(page.getByText("which is 0.4 times gen")).toBeVisible();
});
