import { expect } from "@playwright/test";
import { at, expectAccessible, test, type } from "./lab.ts";

test("a prediction hides its figure until it is made, and is remembered", async ({ page }) => {
  await page.goto(at("course/1?at=generalization"));
  const section = page.locator("#generalization");
  await expect(section.getByRole("heading", { level: 2 })).toBeInViewport();
  await expect(section.getByRole("heading", { level: 2 })).toBeFocused();
  await expect(section.locator("gap-lab")).toHaveCount(0);

  const guess = section.getByRole("button", { name: "It falls" });
  await guess.press("Enter");
  const outcome = section.locator("gap-prediction").getByRole("status");
  await expect(outcome).toContainText(/Not so.\s+It rises/);
  await expect(guess).toBeFocused();
  await expect(section.locator("gap-lab[result]")).toHaveAttribute("verdict", "holds");

  await page.reload();
  await expect(outcome).toContainText("Not so");
  await page.getByRole("button", { name: "Clear my predictions" }).click();
  await section.getByRole("button", { name: "It rises" }).click();
  await expect(outcome).toContainText("As you predicted");
  await expect(page.locator("gap-exercise-links a").first()).toBeVisible();
  await page.goto(at("course"));
  await expect(page.getByText(/^1 of \d predictions made/)).toBeVisible();
});

test("a figure starts only when it is near, and a hole breaks continuity", async ({ page }) => {
  await page.goto(at("course/1"));
  await expect(page.locator("#gibbs h2")).toBeAttached();
  await expect(page.locator("#gibbs gap-lab")).toHaveCount(0);

  await page.getByRole("link", { name: "Comparing two laws" }).click();
  const section = page.locator("#ratios");
  await type(section.getByRole("textbox", { name: /P2.*jacket/ }), "7/10");
  await type(section.getByRole("textbox", { name: /P2.*raincoat/ }), "0");
  await expect(section.getByText("allows “raincoat”")).toBeVisible();
  await expect(section.getByRole("img", { name: /raincoat ∞/ })).toBeVisible();
});

test("the map's verdicts follow the learner, and its nodes the arrow keys", async ({ page }) => {
  await page.goto(at("map"));
  const node = (name) => page.getByRole("button", { name: new RegExp(`^${name},`) });
  await expect(node("Corollary 20")).toHaveAccessibleName(/Holds, on the course’s path/);
  await page.getByRole("combobox", { name: "Rule" }).selectOption("erm");
  await expect(node("Corollary 20")).toHaveAccessibleName(/Not applicable/);

  await page.getByRole("button", { name: "Reset" }).click();
  await page.getByLabel("Judge the statements as printed").check();
  await expect(node("Corollary 13")).toHaveAccessibleName(/Fails/);

  await node("Theorem 14").press("ArrowLeft");
  await expect(node("Theorem 11")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toHaveText("Theorem 11");
});

test("each counterexample fails as printed, and can be edited", async ({ page }) => {
  await page.goto(at("corrections"));
  const corrections = page.locator("gap-correction");
  await expect(corrections).toHaveCount(5);
  for (const correction of await corrections.all()) {
    await correction.scrollIntoViewIfNeeded();
    await expect(correction.getByRole("group", { name: "As printed" })).toContainText("Fails");
    await expect(correction.getByRole("group", { name: "Corrected" })).toContainText(
      /Holds|Not applicable/,
    );
  }
  const last = corrections.last();
  await type(last.getByRole("textbox", { name: /P1.*heads/ }), "1/2");
  await type(last.getByRole("textbox", { name: /P1.*tails/ }), "1/2");
  await expect(last.getByRole("group", { name: "As printed" })).toContainText("Holds");
});

test("a statement's symbols explain themselves on hover and by keyboard", async ({ page }) => {
  await page.goto(at("corrections"));
  const correction = page.locator("gap-correction", { hasText: "Corollary 13" });
  await correction.scrollIntoViewIfNeeded();
  const symbols = correction.locator("gap-symbols");
  await symbols.getByRole("button", { name: "lautum information" }).hover();
  await expect(symbols.getByRole("tooltip")).toContainText("lautum information");
  await page.keyboard.press("Escape");
  await expect(symbols.getByRole("tooltip")).toBeHidden();

  await symbols.getByRole("button", { name: "the random model" }).press("ArrowLeft");
  await expect(symbols.getByRole("tooltip")).toContainText("mutual information. How much");
  await expectAccessible(page);
});
