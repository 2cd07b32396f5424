import { expect } from "@playwright/test";
import { pageOf, script, share, sharedText, test } from "./host.ts";
import { openResult, type } from "./lab.ts";

async function describeOwnExample(page) {
  await openResult(page, "theorem-14");
  await page.getByText("Edit the whole example").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Triage");
  await page.getByRole("textbox", { name: "Description" }).fill("A doctor <b>decides</b>.");
  await page.getByRole("textbox", { name: "Name of point 1" }).fill("flu");
}

test("a lecturer's own example introduces itself in their notes", async ({ page, host }) => {
  await describeOwnExample(page);
  const snippet = await sharedText(page, "Snippet");
  await page.goto(host.add("/notes.html", pageOf(snippet.replace(/^.*/, script))));
  await expect(page.locator("gap-lab")).toContainText(
    "The example: Triage. A doctor <b>decides</b>. Points: flu ·",
  );
});

test("an edited example can be kept for all results", async ({ page }) => {
  await describeOwnExample(page);
  const menu = page.getByRole("combobox", { name: "Example" });
  await expect(menu.locator(":checked")).toHaveText("Edited: Triage");
  await menu.selectOption({ label: "Keep my edits as my example, for all results" });
  await expect(menu.locator(":checked")).toHaveText("Mine: Triage");
  await expect(await openResult(page, "lemma-1")).toContainText("The example: Triage");
});

test("Share warns of an example that cannot be checked", async ({ page }) => {
  await openResult(page, "theorem-14");
  await type(page.getByRole("textbox", { name: /^Noise/ }), "0..2");
  await expect(await share(page, "One file")).toContainText(/cannot be checked.*0\.\.2/);
});
