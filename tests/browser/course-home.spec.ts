import { expect } from "@playwright/test";
import { at, test, type } from "./lab.ts";

async function openHome(page) {
  await page.goto(at());
  const opening = page.locator("gap-opening");
  await expect(opening).toHaveAttribute("verdict", "holds");
  return opening;
}

async function expectGap(opening, gap) {
  await expect(opening.locator(".total")).toHaveText(Array(3).fill(`The terms add up to ${gap}`));
  await expect(opening.getByRole("img")).toHaveAccessibleName(new RegExp(`the gap is ${gap}.$`));
}

test("the figure, the routes and the way onward fit one screen", async ({ page }) => {
  await expectGap(await openHome(page), 0.1571);
  for (const part of [".total >> nth=2", "role=slider >> nth=1", "text=Start the course"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test("the three routes follow the keyboard and a drag on the figure", async ({ page }) => {
  const opening = await openHome(page);
  const [size, temperature] = await opening.getByRole("slider").all();
  await size.press("Home");
  await expectGap(opening, 0.435);

  const box = await opening.getByRole("img").boundingBox();
  await page.mouse.move(box.x + 100, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 30, box.y + 100);
  await page.mouse.up();
  await expect(size).toHaveValue("16");

  await temperature.press("End");
  await expect(opening.locator(".total")).toHaveText(Array(3).fill(/to 0\.001\d+$/));
  await expect(opening).toHaveAttribute("verdict", "holds");
});

test("a bad temperature is refused, and a good one recovers", async ({ page }) => {
  const opening = await openHome(page);
  const field = opening.getByRole("textbox", { name: /Temperature/ });
  await type(field, "-1");
  await expect(opening).toHaveAttribute("verdict", "invalid");
  await expect(opening.getByText("All three agree")).toBeHidden();
  await type(field, "0,1");
  await expect(opening).toHaveAttribute("verdict", "holds");
  await expectGap(opening, 0.1571);
});

test("every link of the home page leads to a page", async ({ page }) => {
  await openHome(page);
  const links = page.locator("gap-home-page a");
  const addresses = await links.evaluateAll((all) => all.map((link) => link.hash));
  expect(addresses.length).toBeGreaterThan(10);
  for (const address of addresses) {
    await page.goto(at(address.slice(2)));
    await expect(page.locator("gap-home-page")).toHaveCount(0);
    await expect(page.locator("h1"), address).not.toHaveText("No such page");
  }
});
