import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { fixture, forecasterGen, pageOf } from "../browser/host.ts";
import { siteFolder } from "../browser/lab.ts";

// One walk for the browsers that Playwright cannot drive. A driver has `goto` and `evaluate`.

const finder = `function find(selector, root = document) {
  for (const element of root.querySelectorAll("*")) {
    const found = element.matches(selector) ? element : element.shadowRoot && find(selector, element.shadowRoot);
    if (found) return found;
  }
}`;

async function expectWorking(driver, address) {
  const ask = (expression) => driver.evaluate(`(() => { ${finder}; return ${expression}; })()`);
  const gen = () => ask('find("gap-lab")?.report?.quantities.gen ?? -1');
  const patiently = { timeout: 60_000, message: address };
  await driver.goto(address);
  await expect.poll(gen, patiently).toBeCloseTo(forecasterGen, 10);
  expect(await ask('find("gap-lab").getAttribute("verdict")')).toBe("holds");
  for (const drawn of ["math", "svg[role=img]"]) {
    const width = () => ask(`find("${drawn}")?.getBoundingClientRect().width ?? 0`);
    await expect.poll(width, patiently).toBeGreaterThan(5);
  }

  const noise = `find("input[aria-label^=Noise]:not([type=range])")`;
  const events = '["input", "change"].map((type) => field.dispatchEvent(new Event(type)))';
  await ask(`((field) => { field.value = "1/2"; ${events}; })(${noise})`);
  await expect.poll(gen, patiently).toBeCloseTo(8 / 81, 10);
}

/** A snippet from file://, the same under a strict policy, a framed lab, and a link to the site. */
export async function smokeTest(driver, folder, host) {
  const notes = pageOf(fixture("version-1/snippet.html"));
  cpSync(join(siteFolder, "gaplab.js"), join(folder, "gaplab.js"));
  writeFileSync(join(folder, "notes.html"), notes);
  const policy = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const { hash } = new URL(fixture("version-1/link.txt"));

  await expectWorking(driver, pathToFileURL(join(folder, "notes.html")).href);
  await expectWorking(driver, host.add(`${new URL(host.site).pathname}notes.html`, notes, policy));
  await expectWorking(driver, `${host.site}embed.html${hash.replace("/shared/", "")}`);
  await expectWorking(driver, host.site + hash);
}
