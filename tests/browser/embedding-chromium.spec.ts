// The embedding tests that need more of a browser than a `Tab` gives.

import { expect } from "@playwright/test";
import { expectGen, forecaster, forecasterGen, labWith, test } from "./host.ts";
import { expectAccessible } from "./lab.ts";

test("it is accessible in a host's dark theme", async ({ page, notes }) => {
  const lab = await notes(
    `<style>body { color: #eee; background: #111; }</style>${labWith(forecaster)}`,
  );
  await expect(lab).toHaveAttribute("verdict", "holds");
  await expect(lab.locator(".lab")).toHaveCSS("color-scheme", "dark");
  await expectAccessible(page);
});

test("printing gives a static figure and a link, even before it starts", async ({
  page,
  notes,
  host,
}) => {
  const far = `<div style="height: 3000px" data-gaplab-base="${host.site}"></div>`;
  const lab = await notes(far + labWith(forecaster));
  await expect(lab).not.toHaveAttribute("verdict");
  const pdf = (await page.pdf({ tagged: true })).toString("latin1");
  expect(pdf).toContain("/Alt (The terms laid end to end: 0.158 = 0.158)");

  await page.emulateMedia({ media: "print" });
  await expect(lab.getByRole("img")).toBeVisible();
  await expect(lab.getByRole("slider")).toHaveCount(0);
  await expect(lab.getByRole("link", { name: host.site })).toBeVisible();

  await page.emulateMedia({ media: "screen" });
  await page.goto(pdf.match(/\/URI \((.*?#\/shared\/.*?)\)/)[1]);
  await expectGen(page.locator("gap-lab"), forecasterGen);
});
