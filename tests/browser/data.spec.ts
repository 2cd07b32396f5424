import { expect } from "@playwright/test";
import { at, expectAccessible, expectNoSidewaysScroll, test, type } from "./lab.ts";

async function choose(page, text, name = "table.csv") {
  const file = { name, mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.getByLabel("Choose a CSV file").setInputFiles(file);
}

async function openPenguins(page) {
  await page.getByRole("button", { name: "Use the penguins" }).click();
  await expect(page.getByText("Kept 342 of 344 rows")).toBeVisible();
  await expect(page.getByRole("img", { name: /training risk and gen against/ })).toBeVisible();
}

const run = (page) => page.getByRole("button", { name: "Run the results on this" }).click();

test.beforeEach(({ page }) => page.goto(at("data")));

test("the penguins become the reader's scenario, and Back finds them as they were left", async ({
  page,
}) => {
  await expectAccessible(page);
  await openPenguins(page);
  await expect(page.getByRole("columnheader", { name: "Exact value" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Label y").selectOption("Sex");
  await expect(page.getByText("Kept 333 of 344 rows")).toBeVisible();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("ERM");
  await page.getByLabel("Models", { exact: true }).selectOption("lookup tables");
  await expect(page.getByText("16 models")).toBeVisible();
  await run(page);
  await expect(page.locator("gap-lab")).toHaveAttribute("verdict", /holds|not-applicable/);
  await expect(page.getByText(/The example: Sex from Flipper Length/)).toBeVisible();

  await page.goBack();
  await expect(page.getByText("16 models")).toBeVisible();
  await expect(page.getByLabel("Algorithm", { exact: true })).toHaveValue("erm");
  await page.setViewportSize({ width: 375, height: 720 });
  await expectNoSidewaysScroll(page);
});

test("a dropped file is read without a request, and its text stays text", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  const text = "\uFEFFPets\r\n\r\nmass;kind\r\n1,5;<b>cat</b>\r\n2,5;dog\r\nNA;dog\r\n3;dog\r\n";
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], "pets.csv"));
    return transfer;
  }, text);
  await page.getByText("Drop a CSV file here").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Dropped 1 row where “mass” is “NA” (line 6)")).toBeVisible();
  await expect(
    page.getByRole("rowheader", { name: "<b>cat</b> if x < 2, else dog" }),
  ).toBeVisible();
  expect(requests).toEqual([]);
});

test("an ambiguous number is explained, and the remedy is at hand", async ({ page }) => {
  await choose(page, "price;sold\n1.250;yes\n900;no\n2.100;yes\n");
  await expect(page.getByRole("alert")).toContainText("The decimal mark must be set");
  await page.getByLabel("Decimal mark", { exact: true }).selectOption("comma");
  await expect(page.getByRole("rowheader", { name: "no if x < 1000, else yes" })).toBeVisible();

  await choose(page, "PK\x03\x04\0\0", "table.xlsx");
  await expect(page.getByRole("alert")).toContainText("not text in UTF-8");
});

test("past the exact limit a result offers an estimate, which can be cancelled", async ({
  page,
}) => {
  await openPenguins(page);
  await type(page.getByLabel("Rows to train on, n", { exact: true }), "1e9");
  await expect(page.getByRole("columnheader", { name: "95% interval" })).toBeVisible();
  await run(page);

  const panel = page.locator("gap-estimate");
  await panel.getByRole("button", { name: "Estimate by Monte Carlo" }).click();
  await expect(panel.getByText("10,000 random datasets, with seed 1")).toBeVisible();
  await expect(panel.getByRole("row", { name: /^gen .*10⁻.* to / })).toBeVisible();
  await expect(page.locator("gap-lab")).not.toHaveAttribute("verdict", "holds");
  await expectAccessible(page);

  await type(panel.getByLabel("Datasets"), "1e9");
  await panel.getByRole("button", { name: "Cancel" }).click();
  await expect(panel.getByText("Cancelled")).toBeVisible();
  await expect(panel.getByRole("table")).toHaveCount(0);
});
