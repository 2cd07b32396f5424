import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { downloadBy, pageOf, script, share, sharedText, test } from "./host.ts";
import { type } from "./lab.ts";

test("the proof and the exports follow the printed form, and the unit", async ({ notes }) => {
  const lab = await notes('<gap-lab result="corollary-13" panels="all" unit="bits"></gap-lab>');
  const summary = lab.locator("gap-proof .summary");
  await expect(summary).toContainText("Every line checks");
  await lab.getByRole("button", { name: "Show the printed one" }).click();
  await expect(lab).toHaveAttribute("verdict", "fails");
  await expect(summary).toContainText("breaks at line 5");
  await lab.getByRole("button", { name: "Export The hypothesis test, as printed" }).click();
  const file = await downloadBy(lab.getByRole("button", { name: "CSV" }));
  expect(file).toContain("as-printed");
  expect(readFileSync(file, "utf8")).toContain("mean (bits)");
});

test("a figure's menu keeps its choice in a link, a snippet, an iframe and one file", async ({
  page,
  host,
}) => {
  await page.goto(`${host.site}#/theorem-11`);
  const menuIn = (scope) => scope.locator("gap-figure-chooser select");
  await menuIn(page).selectOption("3");
  const link = await sharedText(page, "Link");
  const snippet = await sharedText(page, "Snippet");
  const frame = await sharedText(page, "Iframe");
  const dialog = await share(page, "One file");
  const file = await downloadBy(dialog.getByRole("button", { name: /Download|Save/ }));

  const notes = host.add("/notes.html", pageOf(snippet.replace(/<script.*?<\/script>/, script)));
  for (const address of [notes, link, pathToFileURL(file).href]) {
    await page.goto(address);
    await expect(menuIn(page)).toHaveValue("3");
  }
  await page.goto(host.add("/frame.html", pageOf(frame)));
  await expect(menuIn(page.frameLocator("iframe"))).toHaveValue("3");
});

test("a link keeps a bound that no λ meets", async ({ page, host }) => {
  await page.goto(`${host.site}#/problem-1a`);
  const bound = page.getByRole("textbox", { name: "Bound γ" });
  await type(bound, "5");
  const link = await sharedText(page, "Link");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(bound).toHaveValue("5");
  await expect(page.locator("gap-problem-view")).toContainText("No λ > 0 meets this γ");
});

test("the lab has room where its host shrinks to fit, and overflows none", async ({
  page,
  notes,
}) => {
  const lab = '<div><gap-lab result="lemma-3" panels="verdict"></gap-lab></div>';
  await notes(`
    <div style="display: flex">${lab}<p>Beside it</p></div>
    <div style="display: flex; flex-direction: column; align-items: center">${lab}</div>
    <div style="display: grid; grid-template-columns: auto auto; justify-content: start">${lab}</div>
    <table><tr><td>${lab}</td></tr></table>
    <div style="display: inline-block">${lab}</div>
    <div style="width: fit-content">${lab}</div>
    <div style="float: right">${lab}</div>
    <div style="position: absolute">${lab}</div>`);
  for (const [width, least] of [
    [1280, 900],
    [360, 280],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    const boxes = await page
      .locator("gap-lab .lab")
      .evaluateAll((labs) => labs.map((each) => each.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(8);
    expect(boxes.filter((box) => box.width < least || box.right > width)).toEqual([]);
  }
});

test("on a phone, no label of a figure is cut", async ({ page, notes }) => {
  await page.setViewportSize({ width: 360, height: 3000 });
  const figures = {
    "theorem-14": "heat-map",
    "lemma-30": "density-ratios",
    "lemma-48": "supports",
    "theorem-15": "log-ratio",
    "lemma-5": "positions",
  };
  const labs = Object.entries(figures).map(
    ([result, figure]) =>
      `<gap-lab result="${result}" figure="${figure}" panels="figure"></gap-lab>`,
  );
  await notes(labs.join(""));
  await expect(page.locator("figcaption").filter({ hasText: /\w/ })).toHaveCount(labs.length);
  const cut = await page.locator("svg text").evaluateAll((texts) =>
    texts
      .filter((text) => {
        const [box, frame] = [text, text.ownerSVGElement].map((each) =>
          each.getBoundingClientRect(),
        );
        return (
          text.textContent.includes("…") || box.left < frame.left - 2 || box.right > frame.right + 2
        );
      })
      .map((text) => text.textContent),
  );
  expect(cut).toEqual([]);
});
