import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { expectGen, fixture, forecasterGen, labPath, pageOf, test } from "./host.ts";
import { openResult } from "./lab.ts";

// What version 1 wrote is in lecturers' notes. These files must never be changed to make a test pass.

const scenario = JSON.parse(fixture("version-1/scenario.json"));

async function expectRestored(lab) {
  await expect(lab).toHaveAttribute("verdict", "holds");
  await expectGen(lab, forecasterGen);
  const { view, unit } = await lab.evaluate(({ view, display }) => ({ view, unit: display.unit }));
  expect(view).toMatchObject({ result: "theorem-14", figure: "sweep-lambda", scenario });
  expect(unit).toBe("bits");
}

test("a link of version 1 opens", async ({ page, host }) => {
  await page.goto(host.site + new URL(fixture("version-1/link.txt")).hash);
  await expectRestored(page.locator("gap-lab"));
});

test("a snippet of version 1 opens", async ({ page, host }) => {
  await page.goto(host.add(`${labPath}notes.html`, pageOf(fixture("version-1/snippet.html"))));
  await expectRestored(page.locator("gap-lab"));
});

test("an iframe of version 1 opens", async ({ page, host }) => {
  const frame = fixture("version-1/iframe.html").replace("https://example.org/gaplab/", host.site);
  await page.goto(host.add("/notes.html", pageOf(frame)));
  await expectRestored(page.frameLocator("iframe").locator("gap-lab"));
});

test("a scenario file of version 1 opens", async ({ page }) => {
  const lab = await openResult(page, "theorem-14");
  const file = fileURLToPath(new URL("../fixtures/version-1/scenario.json", import.meta.url));
  await page.locator("gap-example-picker input[type=file]").setInputFiles(file);
  await expectGen(lab, forecasterGen);
});
