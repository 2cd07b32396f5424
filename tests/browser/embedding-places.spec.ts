import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { expectWorking, forecaster, labWith, pageOf, script, sharedText, test } from "./host.ts";
import { siteFolder } from "./lab.ts";

test("from file://, with no network", async ({ page, context }) => {
  const notes = test.info().outputPath("notes.html");
  copyFileSync(join(siteFolder, "gaplab.js"), test.info().outputPath("gaplab.js"));
  writeFileSync(notes, pageOf(`<script src="gaplab.js"></script>${labWith(forecaster)}`));
  await context.setOffline(true);
  await page.goto(pathToFileURL(notes).href);
  await expectWorking(page.locator("gap-lab"));
});

test("the site, from a sub-folder", async ({ page, host }) => {
  await page.goto(`${host.site}#/theorem-14`);
  await expect(page.locator("gap-lab")).toHaveAttribute("verdict", "holds");
  expect(await sharedText(page, "Link")).toContain(`${host.site}#/shared/1.`);
});

test("the site, copied without its core, says which file is missing", async ({ context }) => {
  for (const name of ["index.html", "site.js"]) {
    copyFileSync(join(siteFolder, name), test.info().outputPath(name));
  }
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(test.info().outputPath("index.html"))}#/theorem-14`);
  await expect(page.getByText(/file core-\w+\.js did not load/).first()).toBeVisible();
});

test("with the script on a second origin", async ({ page, host, otherHost }) => {
  const body = `<script src="${otherHost.site}gaplab.js"></script>${labWith(forecaster)}`;
  await page.goto(host.add("/notes.html", pageOf(body)));
  await expectWorking(page.locator("gap-lab"));
  expect(page.workers()).toHaveLength(1);
});

test("in notes with no doctype, that are not UTF-8", async ({ page, host }) => {
  host.add("/plain.js", await (await page.request.get(`${host.site}gaplab.js`)).body(), {
    "content-type": "text/javascript",
  });
  const body = pageOf(`<script src="/plain.js"></script>${labWith(forecaster)}`);
  await page.goto(host.add("/notes.html", body.replace(/^.*?<title>/, "<title>")));
  expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
  await expect(page.locator("gap-statement math").first()).toBeVisible();
  await expect(page.getByRole("textbox", { name: /λ/ })).toBeVisible();
  await expectWorking(page.locator("gap-lab"));
});

test("in a sandboxed frame", async ({ page, host }) => {
  const inner = host.add("/inner.html", pageOf(script + labWith(forecaster)));
  const frame = `<iframe sandbox="allow-scripts" src="${inner}" width="1000" height="680"></iframe>`;
  await page.goto(host.add("/notes.html", pageOf(frame)));
  await expectWorking(page.frameLocator("iframe").locator("gap-lab"));
});

// A page of its own, since the browser logs an error when the policy refuses the Worker.
test("under script-src 'self' 'wasm-unsafe-eval'", async ({ context, host }) => {
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const policy = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  await page.goto(host.add("/notes.html", pageOf(script + labWith(forecaster)), policy));
  await expectWorking(page.locator("gap-lab"));

  for (const [name, end] of [
    ["index.html", "#/theorem-14"],
    ["embed.html", "?result=14"],
  ]) {
    const text = await (await page.request.get(host.site + name)).text();
    await page.goto(host.add(new URL(name, host.site).pathname, text, policy) + end);
    await expect(page.locator("gap-lab")).toHaveAttribute("verdict", "holds");
  }
  expect(errors).toEqual([]);
});

test("the iframe snippet does the job, asks for room, and scrolls without it", async ({
  page,
  notes,
  host,
  otherHost,
}) => {
  const lab = labWith(forecaster, 'panels="share"');
  await notes(`<div data-gaplab-base="${host.site}"></div>${lab}`);
  const snippet = (await sharedText(page, "Iframe"))
    .replace("embed.html?", "embed.html?controls=n+data&amp;")
    .replace('height="640"', 'height="200" sandbox="allow-scripts"');
  await page.addInitScript(() => {
    window.asked = [];
    addEventListener("message", ({ data }) => asked.push(JSON.parse(data)));
  });
  await page.goto(otherHost.add("/course.html", pageOf(snippet)));
  const framed = page.frameLocator("iframe").locator("gap-lab");
  await expectWorking(framed);
  await framed.getByText(/^Hypotheses/).click();
  await expect(framed.getByText(/^Hypotheses/)).toBeInViewport();
  await expect(async () => {
    const height = Math.ceil((await framed.boundingBox()).height);
    expect(await page.evaluate(() => asked.at(-1))).toEqual({ subject: "lti.frameResize", height });
  }).toPass();
});

test("embed.html reads its query, and refuses a damaged hash", async ({ page, host }) => {
  await page.goto(`${host.site}embed.html?result=corollary-20&example=coin&unit=bits`);
  await expect(page.locator("gap-lab")).toHaveAttribute("verdict", "holds");
  await expect(page.getByText("Corollary 20.")).toBeVisible();
  await page.goto(`${host.site}embed.html#1.AAAA`);
  await expect(page.getByRole("alert")).toContainText("incomplete");
});
