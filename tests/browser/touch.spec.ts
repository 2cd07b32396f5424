import { expect } from "@playwright/test";
import { at, test } from "./lab.ts";

test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

/** Puts a finger on a share of the element's width, and moves it by so many pixels. */
async function swipe(element, share, [across, down]) {
  const session = await element.page().context().newCDPSession(element.page());
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const box = await element.boundingBox();
  const [x, y] = [box.x + share * box.width, box.y + box.height / 2];
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 10; step++) {
    await touch("touchMove", { x: x + (across * step) / 10, y: y + (down * step) / 10 });
  }
  await touch("touchEnd");
}

test("a swipe along a slider moves it, and a scroll that starts on it does not", async ({
  page,
}) => {
  await page.goto(at());
  await expect(page.locator("gap-opening")).toHaveAttribute("verdict", "holds");
  const slider = page.getByRole("slider", { name: /Training points/ });
  await slider.scrollIntoViewIfNeeded();
  await swipe(slider, 0.3, [200, 0]);
  await expect(slider).toHaveValue("16");

  const scrolled = await page.evaluate(() => scrollY);
  await swipe(slider, 0.2, [0, -150]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
  await expect(slider).toHaveValue("16");
});

test("a mark comes into sight when Check is at the screen's edge", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto(at("exercises/more-data?seed=1"));
  await page.getByRole("radio").first().check();
  const check = page.getByRole("button", { name: "Check" });
  await check.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await check.tap();
  await expect(page.locator("gap-attempt .mark")).toBeInViewport({ ratio: 0.9 });
});

test("a term's summands show their last column without scrolling sideways", async ({ page }) => {
  await page.goto(at("corollary-20"));
  await page.getByRole("button", { name: /^the mutual information/ }).tap();
  const contribution = page.locator("gap-behind").getByRole("cell").nth(2);
  await contribution.evaluate((cell) => scrollBy(0, cell.getBoundingClientRect().top - 300));
  await expect(contribution).toBeInViewport({ ratio: 0.99 });
});
