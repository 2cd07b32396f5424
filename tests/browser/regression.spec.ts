import { expect } from "@playwright/test";
import { catalogue } from "gaplab";
import { sharedText } from "./host.ts";
import { at, expectAccessible, expectNoSidewaysScroll, test, type } from "./lab.ts";

const cell = (page, name) => page.getByRole("textbox", { name, exact: true }).first();
const ring = (page) => page.getByRole("slider", { name: /^Points/ });
const heightOf = async (page) => Number(await ring(page).getAttribute("aria-valuenow"));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the U, the fit and the degree share the first screen, and lead to every result", async ({
  page,
}) => {
  await page.goto(at("regression"));
  const curve = page.getByRole("img", { name: /training risk.*against the degree.*least at 5/ });
  const fit = page.getByRole("img", { name: /responses at 20 inputs/ });
  for (const part of [curve, fit, page.getByRole("slider", { name: /^Degree/ })]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await type(cell(page, "Degree of the polynomial"), "6");
  await expect(curve).toContainText("degree = 6");
  await expectAccessible(page);

  await page.getByRole("link", { name: /Theorem 14 →/ }).click();
  await expect(cell(page, "Degree of the polynomial")).toHaveValue("6");
  for (const { id } of await catalogue()) {
    await page.goto(at(id));
    const lab = page.locator(`gap-lab[result="${id}"]`);
    await expect(lab).toHaveAttribute("verdict", /^(holds|not-applicable|not-computed)$/);
    await expect(lab.locator("gap-figure.second svg[role=img]").first()).toBeVisible();
    await expect(lab.getByRole("alert")).toHaveCount(0);
  }
});

test("a point follows the mouse and the keys, until another dataset is drawn", async ({ page }) => {
  await page.goto(at("regression"));
  const drawn = await heightOf(page);
  const start = await centreOf(ring(page));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x, start.y - 40, { steps: 4 });
  await expect.poll(async () => (await centreOf(ring(page))).y).toBeCloseTo(start.y - 40, -0.6);
  await page.mouse.up();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => heightOf(page)).toBe(drawn);

  await ring(page).press("ArrowRight");
  await expect(ring(page)).toHaveAttribute("aria-valuetext", /input 2/);
  const second = await heightOf(page);
  await ring(page).press("ArrowUp");
  await expect.poll(() => heightOf(page)).toBeGreaterThan(second);
  const moved = await heightOf(page);
  await page.getByRole("button", { name: "Draw another dataset" }).click();
  await expect.poll(() => heightOf(page)).not.toBe(moved);
});

test("the truth is typed or dragged, and a bad formula gets its message", async ({ page }) => {
  await page.goto(at("regression"));
  await type(cell(page, "f(x) ="), "2t");
  await expect(page.locator("gap-formula")).toContainText("the only variable is x");
  await type(cell(page, "f(x) ="), "2x + 1");
  await page.getByRole("combobox", { name: "Truth" }).selectOption("dragged");
  await expect(ring(page)).toHaveAttribute("aria-valuetext", "Knot 1 of the truth: −1");
  await ring(page).press("ArrowUp");
  await expect(page.getByRole("textbox", { name: /knot 1$/ })).not.toHaveValue("-1");
});

test("a link carries the example and the measure in front", async ({ page, browser }) => {
  await page.goto(at("regression"));
  await type(cell(page, "Degree of the polynomial"), "7");
  await page.getByRole("link", { name: /Theorem 14 →/ }).click();
  await page.getByRole("combobox", { name: "In front" }).selectOption("W");
  const reader = await browser.newPage();
  await reader.goto(await sharedText(page, "Link"));
  await expect(reader.getByRole("combobox", { name: "In front" })).toHaveValue("W");
  await expect(cell(reader, "Degree of the polynomial")).toHaveValue("7");
  await reader.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a swipe from a point scrolls, and moves the point only after a tap", async ({ page }) => {
    await page.goto(at("regression"));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const swipeUp = async (distance) => {
      const { x, y } = await centreOf(ring(page));
      await touch("touchStart", { x, y });
      for (let step = 1; step <= 8; step++) {
        await touch("touchMove", { x, y: y - (distance * step) / 8 });
      }
      await touch("touchEnd");
    };
    const drawn = await heightOf(page);
    const scrollEnd = await page.evaluateHandle(() => ({
      done: new Promise((resolve) => addEventListener("scrollend", resolve)),
    }));
    await swipeUp(80);
    await scrollEnd.evaluate(async ({ done }) => void (await done));
    expect(await heightOf(page)).toBe(drawn);

    const { x, y } = await centreOf(ring(page));
    await page.touchscreen.tap(x, y);
    await expect(ring(page)).toBeFocused();
    const scrolled = await page.evaluate(() => scrollY);
    await swipeUp(30);
    await expect.poll(() => heightOf(page)).toBeGreaterThan(drawn);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await expectNoSidewaysScroll(page);
  });
});
