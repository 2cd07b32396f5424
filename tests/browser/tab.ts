import { expect } from "@playwright/test";
import { test as base, forecasterGen, pageOf, script } from "./host.ts";

// Playwright cannot drive the Firefox and WebKit that Debian has. Tests that are to run in every browser
// therefore use a `Tab`, which needs only these few things of a browser.

type Point = { x: number; y: number };

export interface Driver {
  goto(address: string): Promise<unknown>;
  /** The value of a JavaScript expression, awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses each key: a character, or a name such as Enter. */
  press(keys: string[]): Promise<unknown>;
  /** Presses the mouse at the first point, and releases it at the last. */
  drag(points: Point[]): Promise<unknown>;
  /** Makes `evaluate` and `drag` act in the page's first frame, until the next `goto`. */
  enterFrame(): Promise<unknown>;
}

/** For a page of Playwright or of Puppeteer, which agree on this much. */
export function driverOf(page): Driver {
  let frame = page.mainFrame();
  let origin = { x: 0, y: 0 };
  const moveTo = ({ x, y }) => page.mouse.move(origin.x + x, origin.y + y);
  return {
    goto(address) {
      frame = page.mainFrame();
      origin = { x: 0, y: 0 };
      return page.goto(address);
    },
    evaluate: (expression) => frame.evaluate(expression),
    async press(keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    },
    async drag([start, ...rest]) {
      await moveTo(start);
      await page.mouse.down();
      for (const point of rest) {
        await moveTo(point);
      }
      await page.mouse.up();
    },
    async enterFrame() {
      const element = await page.$("iframe");
      frame = await element.contentFrame();
      origin = await element.boundingBox();
    },
  };
}

// These two run in the page.

/** Everything inside an element or document, through shadow roots. */
function descendants(parent) {
  const children = [...(parent.shadowRoot?.children ?? []), ...parent.children];
  return children.flatMap((child) => [child, ...descendants(child)]);
}

/** Each selector is looked for inside the last one's match. */
function find(selectors: string[]) {
  let found = document;
  for (const selector of selectors) {
    found &&= descendants(found).find((element) => element.matches(selector));
  }
  return found;
}

const withHelpers = (expression) => `(() => { ${descendants} ${find} return ${expression}; })()`;

export class Tab {
  constructor(readonly driver: Driver) {}

  /** Calls a function in the page, on the element at a path such as `#notes >> input`, once it is there. */
  async on(path: string, action, argument?) {
    const element = `find(${JSON.stringify(path.split(" >> "))})`;
    const evaluate = (expression) => this.driver.evaluate(withHelpers(expression));
    await expect.poll(() => evaluate(`Boolean(${element})`), path).toBe(true);
    return evaluate(`(${action})(${element}, ${JSON.stringify(argument)})`);
  }

  /** An expectation on such a function's value, which is asked for until it is met. */
  expect(path: string, read, argument?) {
    return expect.poll(() => this.on(path, read, argument), path);
  }

  boxOf(path: string) {
    return this.on(path, (element) => element.getBoundingClientRect().toJSON());
  }

  styleOf(path: string, property: string) {
    return this.on(path, (element, name) => getComputedStyle(element)[name], property);
  }

  /** Replaces a field's text, key by key, and presses Enter. */
  async type(path: string, text: string) {
    await this.on(path, (field) => field.scrollIntoView({ block: "center" }));
    // Safari lets a frame from another origin take the focus only by a real click.
    const { x, y, width, height } = await this.boxOf(path);
    await this.driver.drag([{ x: x + width / 2, y: y + height / 2 }]);
    await this.on(path, (field) => {
      field.focus();
      field.select();
    });
    await this.driver.press([...text, "Enter"]);
  }

  /** Opens the Share dialog, and reads one of its offers. */
  async sharedText(name: string) {
    await this.on("gap-share >> button", (button) => button.click());
    const choose = (panel, label) => {
      const isOffer = (found) => found.matches("button") && found.textContent.trim() === label;
      descendants(panel).find(isOffer).click();
    };
    await this.on("gap-share-panel", choose, name);
    const field = `textarea[aria-label=${name}]`;
    await this.expect(field, ({ value }) => value).not.toBe("");
    return this.on(field, ({ value }) => value);
  }

  expectText(text: string | RegExp) {
    const shownText = (body) =>
      descendants(body)
        .filter((element) => element.checkVisibility())
        .map((element) => element.textContent)
        .join(" ");
    return this.expect("body", shownText).toMatch(text);
  }

  /** For a page with `countWorkers`. */
  async expectWorkers(count: number) {
    expect(await this.driver.evaluate("workers")).toEqual({ started: count, answering: count });
  }

  expectVerdict(verdict: string | null, lab = "gap-lab") {
    return this.expect(lab, (element) => element.getAttribute("verdict")).toBe(verdict);
  }

  expectGen(gen: number, lab = "gap-lab") {
    return this.expect(lab, ({ report }) => report?.quantities.gen ?? -1).toBeCloseTo(gen, 10);
  }

  /** The forecaster is checked, typeset and drawn, and an edit is computed. */
  async expectWorking(lab = "gap-lab") {
    await this.expectVerdict("holds", lab);
    await this.expectGen(forecasterGen, lab);
    for (const drawn of ["gap-statement >> math", "[role=img][aria-label*='end to end']"]) {
      const width = (element) => element.getBoundingClientRect().width;
      await this.expect(`${lab} >> ${drawn}`, width).toBeGreaterThan(5);
    }
    await this.type(`${lab} >> ${fields.n}`, "1");
    await this.expectGen((4 / 5) * (4 / 9), lab);
  }
}

/** Goes before the lab's script. */
export const countWorkers = `<script>
  window.workers = { started: 0, answering: 0 };
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      workers.started++;
      this.addEventListener("message", () => workers.answering++, { once: true });
    }
  };
</script>`;

export const fields = {
  n: "input[aria-label$=' n']:not([type=range])",
  lambda: "input[aria-label*='λ']:not([type=range])",
  noise: "input[aria-label^=Noise]:not([type=range])",
};

export const test = base.extend({
  // tests/hosts/playwright.config.mjs replaces these two for Firefox and WebKit.
  otherBrowser: [undefined, { option: true, scope: "worker" }],
  driver: [({ page }, use) => use(driverOf(page)), { option: true }],
  tab: ({ driver }, use) => use(new Tab(driver)),
  /** Opens a lecturer's page with this body, after `before` and the lab's script. */
  openNotes: ({ driver, host }, use) =>
    use((body, { before = "", headers = {} } = {}) =>
      driver.goto(host.add("/notes.html", pageOf(before + script + body), headers)),
    ),
});
