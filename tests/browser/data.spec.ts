import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { at, expectAccessible, expectNoSidewaysScroll, test, type } from "./lab.ts";

async function choose(page, text, name = "table.csv") {
  const file = { name, mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.getByLabel("Choose a CSV file").setInputFiles(file);
}

/** The browser's own drag, which delivers a drop only to a page that has accepted the drag. */
async function drop(page, target, file) {
  const { x, y } = await target.boundingBox();
  const data = { items: [], files: [file], dragOperationsMask: 1 };
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 5, y: y + 5, data });
  }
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

test("a dropped file is read without a request, and its text stays text", async ({
  page,
}, testInfo) => {
  const requests = [];
  page.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  const text = "\uFEFFPets\r\n\r\nmass;kind\r\n1,5;<b>cat</b>\r\n2,5;dog\r\nNA;dog\r\n3;dog\r\n";
  const file = testInfo.outputPath("pets.csv");
  writeFileSync(file, text);
  await drop(page, page.getByText("Drop a CSV file here"), file);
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

test("an encoding, a header and the columns are chosen once, and outlast a reload", async ({
  page,
}) => {
  const text = "Région,2019,2020\nNord,1,5\nSud,2,6\nNord,3,5\nSud,4,7\n";
  await choose(page, Buffer.from(text, "latin1"));
  await expect(page.getByRole("alert")).toContainText("The encoding must be given");
  await page.getByLabel("Encoding", { exact: true }).selectOption("windows-1252");
  await expect(page.getByText("Kept 4 of 4 rows")).toBeVisible();
  await page.getByLabel("Label y").selectOption("Région");
  await page.getByLabel("Feature x").selectOption("2020");
  await page.getByRole("button", { name: "Read line 1 as data" }).click();
  await expect(page.getByText("Kept 5 of 5 rows")).toBeVisible();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("ERM");

  await page.reload();
  await expect(page.getByText("Kept 5 of 5 rows")).toBeVisible();
  await expect(page.getByLabel("Feature x")).toHaveValue("3");
  await expect(page.getByLabel("Algorithm", { exact: true })).toHaveValue("erm");

  await page.getByRole("button", { name: "Close this table" }).click();
  await page.reload();
  await expect(page.getByText("Drop a CSV file here")).toBeVisible();
});

test("a large file stays out of storage, is named after a reload, and gets its columns back", async ({
  page,
}) => {
  const padding = "-".repeat(3000);
  const text = `a,b,c,note\n${`1,2,x,${padding}\n2,1,y,${padding}\n`.repeat(100)}`;
  await choose(page, text, "large.csv");
  await page.getByLabel("Feature x").selectOption("b");
  await expect(page.getByText("is not kept in the browser")).toBeVisible();
  await page.reload();
  await expect(page.getByText("“large.csv” was too large to keep")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
  await choose(page, text, "large.csv");
  await expect(page.getByLabel("Feature x")).toHaveValue("2");
});

test("Share sends the table on screen, not one that was run before", async ({ page }) => {
  await openPenguins(page);
  await run(page);
  await page.goBack();
  await choose(page, "mass,kind\n1,cat\n2,dog\n3,dog\n");
  await expect(page.getByText("Kept 3 of 3 rows")).toBeVisible();
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "JSON" }).click();
  await expect(page.getByRole("dialog").locator("textarea")).toHaveValue(/kind from mass/);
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
