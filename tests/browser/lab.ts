import { fileURLToPath, pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const siteFolder = fileURLToPath(new URL("../../dist/site/", import.meta.url));

/** The address of a route of the site, opened as by a double-click. */
export function at(route = "") {
  return `${pathToFileURL(siteFolder)}index.html#/${route}`;
}

/** A test that also fails on any console error or uncaught exception. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function openResult(page, id, verdict = "holds") {
  await page.goto(at(id));
  const lab = page.locator(`gap-lab[result="${id}"]`);
  await expect(lab).toHaveAttribute("verdict", verdict);
  return lab;
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

/** All the text on the page, through every shadow root. */
export function pageText(page) {
  return page.evaluate(() => {
    const textOf = (node) => {
      if (node.nodeType === Node.TEXT_NODE) {
        return node.data;
      }
      const children = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes];
      return node.localName === "script" ? "" : children.map(textOf).join(" ");
    };
    return textOf(document.body).replace(/\s+/g, " ");
  });
}

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // Describing the nodes that pass takes most of axe's time, and its usual mode opens another tab.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
  const { violations } = await axe.withTags(tags).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const excess = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(excess).toBeLessThanOrEqual(0);
}
