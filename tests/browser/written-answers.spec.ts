import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { at, expectNoSidewaysScroll, test, type } from "./lab.ts";

test("a TeX slip marks one formula, and an answer in bits is echoed and converted", async ({
  page,
}) => {
  const exercise = {
    ...JSON.parse(readFileSync("tests/fixtures/exercises/bent-coin.json", "utf8")),
    question: "A slip $x^$, a reference $\\ref{a}$, and a sound formula $\\ln 2$.",
    key: "ln(2)/2",
    unit: "nats",
  };
  await page.goto(at("exercises"));
  const file = {
    name: "slip.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(exercise)),
  };
  await page.locator('input[aria-label="Open an exercise file"]').setInputFiles(file);
  const question = page.locator("p.text", { hasText: "A slip" });
  await expect(question.locator(".tex-fault")).toHaveText(["x^", "\\ref{a}"]);
  await expect(question.locator("math")).toHaveCount(1);
  await expect(question.locator("a")).toHaveCount(0);

  await type(page.getByLabel("Your answer"), "½ bit");
  await expect(page.getByText("Read as 1/2 = 0.5 bit = 0.346574 nats")).toBeVisible();
  await expect(page.locator(".mark")).toContainText("✓ Right");
  await expectNoSidewaysScroll(page);
});
