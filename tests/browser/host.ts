import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import sirv from "sirv";
import { test as base, siteFolder } from "./lab.ts";

/** The site is served from a sub-folder, as on GitHub Pages. */
export const labPath = "/course/lab/";
export const script = `<script src="${labPath}gaplab.js"></script>`;

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
}

export const forecaster = {
  version: 1,
  title: "The forecaster",
  points: ["sun", "rain"],
  models: ["say sun", "say rain"],
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 3,
  data: { kind: "iid", p: ["2/3", "1/3"] },
  algorithm: { kind: "erm", noise: "1/5" },
};

/** By hand: (1 − ε)·(test risk 34/81 − training risk 18/81). */
export const forecasterGen = (4 / 5) * (16 / 81);

export function labWith(json, attributes = 'controls="n lambda data"') {
  const text = JSON.stringify(json).replaceAll("<", "\\u003c");
  return `<gap-lab ${attributes}><script type="application/json">${text}</script></gap-lab>`;
}

export function pageOf(body) {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Notes</title><link rel="icon" href="data:,"><body>${body}</body></html>`;
}

async function startHost() {
  const files = new Map();
  const site = sirv(siteFolder, { dev: true });
  const server = createServer((request, response) => {
    const file = files.get(request.url.split("?")[0]);
    if (file) {
      response.writeHead(200, { "content-type": "text/html", ...file.headers }).end(file.text);
    } else if (request.url.startsWith(labPath)) {
      request.url = request.url.slice(labPath.length - 1);
      site(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    site: origin + labPath,
    /** Serves a file, and returns its address. */
    add(path, text, headers = {}) {
      files.set(path, { text, headers });
      return origin + path;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
async function useHost({}, use) {
  const host = await startHost();
  await use(host);
  host.stop();
}

export const test = base.extend({
  host: useHost,
  otherHost: useHost,
  /** Opens a lecturer's page with this body, and returns its first lab. */
  notes: async ({ page, host }, use) => {
    await use(async (body, headers) => {
      await page.goto(host.add("/notes.html", pageOf(script + body), headers));
      return page.locator("gap-lab").first();
    });
  },
});

export async function expectGen(lab, gen) {
  const shown = () => lab.evaluate((element) => element.report?.quantities.gen ?? Number.NaN);
  await expect.poll(shown).toBeCloseTo(gen, 10);
}

/** The forecaster is checked and drawn, and an edit is computed. */
export async function expectWorking(lab) {
  await expect(lab).toHaveAttribute("verdict", "holds");
  await expectGen(lab, forecasterGen);
  await expect(lab.getByRole("img", { name: /terms laid end to end/ })).toBeVisible();
  const n = lab.getByRole("textbox", { name: /\bn\b/ });
  await n.fill("1");
  await n.press("Enter");
  await expectGen(lab, (4 / 5) * (4 / 9));
}

/** Opens the Share dialog within `scope`, and chooses one of its offers. */
export async function share(scope, name) {
  const dialog = scope.getByRole("dialog");
  if (!(await dialog.isVisible())) {
    await scope.getByRole("button", { name: "Share", exact: true }).click();
  }
  await dialog.getByRole("button", { name, exact: true }).click();
  return dialog;
}

export async function sharedText(scope, name) {
  return (await share(scope, name)).getByRole("textbox", { name, exact: true }).inputValue();
}

/** Clicks a button, and returns the path at which its download is saved. */
export async function downloadBy(button) {
  const started = button.page().waitForEvent("download");
  await button.click();
  const download = await started;
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}
