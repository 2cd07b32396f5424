import { expect } from "@playwright/test";
import { openResult, test, type } from "./lab.ts";

const rivalIn = (lab) => lab.getByRole("slider", { name: /^The rival\./ });
const scenarioOf = (lab) => lab.evaluate((element) => element.scenario);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const scale of [1, 0.5]) {
  test(`the rival follows the pointer at a scale of ${scale}, as one step of undo`, async ({
    page,
  }) => {
    const lab = await openResult(page, "problem-1");
    await lab.evaluate((element, by) => element.style.setProperty("scale", String(by)), scale);
    const before = await scenarioOf(lab);
    const start = await centreOf(rivalIn(lab));
    const end = { x: start.x - 60 * scale, y: start.y - 70 * scale };
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();

    const reached = await centreOf(rivalIn(lab));
    expect(Math.hypot(reached.x - end.x, reached.y - end.y)).toBeLessThan(1.5);
    expect((await scenarioOf(lab)).focus.modelMeasures[0][1]).toBeGreaterThan(0.45);
    await expect(rivalIn(lab)).toHaveAttribute("aria-valuetext", /The rival loses/);
    await expect(lab).toHaveAttribute("verdict", "holds");
    await lab.getByRole("button", { name: "Undo" }).first().click();
    expect(await scenarioOf(lab)).toEqual(before);
  });
}

test("arrow keys take the rival out of the neighbourhood, but never out of the simplex", async ({
  page,
}) => {
  const lab = await openResult(page, "problem-1a");
  await rivalIn(lab).focus();
  for (let press = 0; press < 20; press++) {
    await page.keyboard.press("ArrowRight");
  }
  await expect(rivalIn(lab)).toHaveAttribute("aria-valuetext", /T-shirt 0,.*not allowed/);
  await expect(lab).toHaveAttribute("verdict", "not-applicable");
});

test("γ sets the scenario's λ, and the figure says what happens at and past the ends", async ({
  page,
}) => {
  const lab = await openResult(page, "problem-1a");
  const problem = lab.locator("gap-problem-view");
  const bound = lab.getByRole("textbox", { name: "Bound γ" });
  await type(bound, "0,5");
  await expect.poll(async () => (await scenarioOf(lab)).gibbs.lambda).toBeLessThan(0.125);
  const answers = {
    "ln(3)": "the limit λ → 0",
    0: "Q itself",
    "-1": "infeasible",
    much: "cannot be read",
  };
  for (const [typed, words] of Object.entries(answers)) {
    await type(bound, typed);
    await expect(problem).toContainText(words);
  }
  await expect(bound).toHaveValue("much");
  await lab.getByRole("button", { name: "Reset" }).first().click();
  await expect(problem).toContainText("λ = 0.125 meets this γ exactly");
});

test("with more than three models the rival moves one model at a time", async ({ page }) => {
  const lab = await openResult(page, "problem-1");
  await lab.evaluate((element) => {
    const data = { kind: "iid", p: [1] };
    element.scenario = { version: 1, loss: [[0, 1, 2, 3]], n: 1, data, algorithm: { kind: "erm" } };
  });
  await lab.getByRole("slider", { name: "The rival's mass on model 1" }).fill("0.55");
  expect((await scenarioOf(lab)).focus.modelMeasures[0]).toEqual([0.55, 0.1, 0.15, 0.2]);
});
