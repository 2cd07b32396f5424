import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root } from "../../wasm/toolchain/process.mjs";
import { expectGen, expectWorking, fixture, forecasterGen } from "../browser/host.ts";
import { siteFolder } from "../browser/lab.ts";
import { runIn, test } from "./tools.ts";

// The examples of docs/hosts, built as its README says.

const environment = () => installEnvironment("tests/hosts/environment.yml");
const tool = (name) => join(environment(), "bin", name);

function copyExample(name, folder, scriptPath = "gaplab.js") {
  cpSync(join(root, "docs/hosts", name), folder, { recursive: true });
  cpSync(join(siteFolder, "gaplab.js"), join(folder, scriptPath));
}

async function open(page, ...path) {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(join(...path)).href);
  return page.locator("gap-lab");
}

async function typeAFormula(lab) {
  const field = lab.getByRole("textbox", { name: /sun/ });
  await field.fill("");
  await field.pressSequentially("ln(2)/3");
  await field.press("ArrowLeft");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("ln(2)/3");
}

test("plain HTML", async ({ page, folder }) => {
  copyExample("html", folder);
  await expectWorking(await open(page, folder, "notes.html"));
  await expect(page.locator("output")).toContainText("0.3555");
});

test("Pandoc, also as one file", async ({ page, folder }) => {
  copyExample("pandoc", folder);
  const args = ["notes.md", "--standalone", "--output"];
  runIn(folder, tool("pandoc"), [...args, "notes.html"]);
  await expectWorking(await open(page, folder, "notes.html"));
  runIn(folder, tool("pandoc"), [...args, "whole.html", "--embed-resources"]);
  rmSync(join(folder, "gaplab.js"));
  await expectWorking(await open(page, folder, "whole.html"));
});

test("Pandoc, beside MathJax", async ({ page, folder }) => {
  copyExample("pandoc", folder);
  const mathJax = pathToFileURL(join(environment(), "lib/mathjax/es5/tex-mml-svg.js"));
  const option = `--mathjax=${mathJax}`;
  runIn(folder, tool("pandoc"), ["notes.md", "--standalone", option, "--output", "notes.html"]);
  const lab = await open(page, folder, "notes.html");
  await expectWorking(lab);
  await expect(page.locator(".math svg")).toBeVisible();
  await page.evaluate(() => MathJax.typesetPromise());
  await expect(lab.locator("mjx-container")).toHaveCount(0);
  await expect(lab.locator("gap-statement math").first()).toBeVisible();
});

for (const dialect of ["markdown", "gfm"]) {
  test(`a snippet pasted straight into Pandoc's ${dialect}`, async ({ page, folder }) => {
    copyExample("pandoc", folder);
    const text = `# Notes\n\nBefore.\n\n${fixture("version-1/snippet.html")}\nAfter.\n`;
    writeFileSync(join(folder, "pasted.md"), text);
    runIn(folder, tool("pandoc"), ["pasted.md", "-s", "--from", dialect, "-o", "pasted.html"]);
    await expectGen(await open(page, folder, "pasted.html"), forecasterGen);
    await expect(page.locator("body > p").last()).toHaveText("After.");
  });
}

test("Sphinx with MyST", async ({ page, folder }) => {
  copyExample("sphinx", folder, "_static/gaplab.js");
  runIn(folder, tool("sphinx-build"), ["--fail-on-warning", ".", "_build"]);
  const lab = await open(page, folder, "_build/index.html");
  await expectWorking(lab);
  await typeAFormula(lab);
  await page.getByRole("heading", { level: 1, name: /Lecture 7/ }).click();
  await page.keyboard.press("/");
  await expect(page.locator("input[name=q]")).toBeFocused();
});

test("reveal.js", async ({ page, folder }) => {
  copyExample("reveal", folder);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(join(root, "node_modules/reveal.js"), join(folder, "node_modules/reveal.js"));
  const lab = await open(page, folder, "slides.html");
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expectWorking(lab);
  await expect(lab).toBeInViewport({ ratio: 1 });
  await expect(lab.locator(".lab")).toHaveCSS("color-scheme", "dark");

  await typeAFormula(lab);
  const state = await page.evaluate(() => Reveal.getState());
  expect(state).toMatchObject({ indexh: 1, paused: false, overview: false });
  await page.mouse.click(5, 5);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/2$/);
});
