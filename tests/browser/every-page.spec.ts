import { expect } from "@playwright/test";
import { defineInPage } from "./in-page.ts";
import { at, expectAccessible, expectNoSidewaysScroll, pageText, test } from "./lab.ts";
import { everyRoute } from "./pages.ts";
import { expectSymbolsExplained } from "./symbols.ts";

async function expectFinished(page) {
  const waiting = "gap-lab[result]:not([verdict]), gap-opening:not([ready]), .figures.waiting";
  await expect(page.locator(waiting)).toHaveCount(0);
  await expect(page.locator("[data-value]", { hasText: "…" })).toHaveCount(0);
  await page.evaluate("settle()");
}

/** A figure is drawn only near the screen, so the window is made as tall as the page. */
async function showWhole(page, width) {
  await page.setViewportSize({ width, height: 720 });
  await expect(async () => {
    await page.evaluate("settle()");
    const height = await page.evaluate("document.documentElement.scrollHeight");
    const isWhole = height === page.viewportSize().height;
    await page.setViewportSize({ width, height: isWhole ? height : height + 2000 });
    expect(isWhole).toBe(true);
  }).toPass({ intervals: [0] });
}

/** Runs in the page. Such a part would be placed from the corner of some other element. */
function partsWithoutAnchor() {
  const isAnchored = (part) => {
    const root = part.getRootNode();
    return part.offsetParent === root.host || root.contains(part.offsetParent);
  };
  return find(":not(.visually-hidden)")
    .filter((part) => part.offsetParent && getComputedStyle(part).position === "absolute")
    .filter((part) => !isAnchored(part))
    .map((part) => `${part.getRootNode().host.localName} .${part.className}`);
}

async function expectSoundAt(page, width) {
  await showWhole(page, width);
  await expectFinished(page);
  await expect(page.locator("gap-lab[verdict=invalid]")).toHaveCount(0);
  expect(await pageText(page)).not.toMatch(/NaN|ParseError|\[object/);
  await expectNoSidewaysScroll(page);
  expect(await page.evaluate(partsWithoutAnchor)).toEqual([]);
  await expectAccessible(page);
}

/** Runs in the page. It notes what is wrong with each place that Tab reaches. */
function watchTabs() {
  window.tabs = { reached: new Set(), faults: [], isAtEnd: false };
  window.markupOf = (element) => element.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 160);
  const note = (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const [focused] = path;
    const hasRing = (element) => getComputedStyle(element).outlineStyle !== "none";
    if (tabs.isAtEnd || tabs.reached.has(focused)) {
      return;
    }
    // A field may have its ring on its frame, and a handle in a figure on its mark.
    if (![...path.slice(0, 3), ...focused.children].some(hasRing)) {
      tabs.faults.push(`no focus ring: ${markupOf(focused)}`);
    }
    tabs.reached.add(focused);
    tabs.isAtEnd = focused.closest("footer") !== null;
  };
  // A lab keeps its keys from the page around it, so they are caught on their way down.
  addEventListener("keyup", note, { capture: true });
  find("a.brand")[0].focus();
  tabs.reached.add(find("a.brand")[0]);
}

/** Runs in the page. A control with a negative tabindex is reached by the arrow keys. */
function controlsOnShow() {
  return find("a[href], button, input, select, textarea, summary, [tabindex]").filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.matches(":disabled, [tabindex='-1'], [type=radio]:not(:checked)"),
  );
}

/** Tab leads from the header to the footer, by way of every control, and each shows its focus. */
async function expectKeyboardReachesAll(page) {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(watchTabs);
  const controls = await page.evaluateHandle(controlsOnShow);
  const mostPresses = 2 * (await controls.evaluate((all) => all.length));
  const pressesAtOnce = 10;
  for (let pressed = 0; pressed < mostPresses; pressed += pressesAtOnce) {
    for (let press = 0; press < pressesAtOnce; press++) {
      await page.keyboard.press("Tab");
    }
    if (await page.evaluate("tabs.isAtEnd")) {
      break;
    }
  }
  const missed = await controls.evaluate((all) =>
    all.filter((control) => control.isConnected && !tabs.reached.has(control)).map(markupOf),
  );
  expect(missed).toEqual([]);
  expect(await page.evaluate("tabs.faults")).toEqual([]);
}

for (const route of everyRoute) {
  test(`#/${route} works wide and light, by keyboard, and narrow and dark`, async ({ page }) => {
    test.slow();
    await defineInPage(page);
    await page.goto(at(route));
    await expect(page.locator("h1").first()).toHaveText(/^(?!No such page|This page did not load)/);
    if (route.startsWith("course/")) {
      await page.getByLabel("Show every answer").check();
    }
    await expectSoundAt(page, 1280);
    await expectSymbolsExplained(page);
    await expectKeyboardReachesAll(page);

    await page.emulateMedia({ colorScheme: "dark" });
    await expectSoundAt(page, 360);
  });
}
