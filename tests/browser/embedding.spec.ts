import { expect } from "@playwright/test";
import {
  expectGen,
  expectWorking,
  forecaster,
  forecasterGen,
  labWith,
  script,
  test,
} from "./host.ts";
import { expectAccessible, type } from "./lab.ts";

const lambda = (lab) => lab.getByRole("textbox", { name: /λ/ });
const colourOf = (lab, property) =>
  lab.locator(".lab").evaluate((element, name) => getComputedStyle(element)[name], property);

test("typing never reaches the host's shortcuts", async ({ page, notes }) => {
  const lab = await notes(labWith(forecaster));
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, ({ key }) => heard.push(key));
    }
  });
  await lambda(lab).fill("");
  await lambda(lab).pressSequentially("ln(2)/3");
  await lambda(lab).press("ArrowLeft");
  await lambda(lab).press("Enter");
  expect(await lab.evaluate(({ scenario }) => scenario.gibbs.lambda)).toBe("ln(2)/3");
  expect(await page.evaluate(() => heard)).toEqual([]);
});

test("it starts only when scrolled near, and draws when first shown", async ({ page, notes }) => {
  const tall = '<div style="height: 4000px"></div>';
  const lab = labWith(forecaster);
  const near = await notes(`${lab}<section hidden>${lab}</section>${tall}${lab}`);
  const [hidden, far] = [1, 2].map((index) => page.locator("gap-lab").nth(index));
  await expect(near).toHaveAttribute("verdict", "holds");
  await expect(hidden).not.toHaveAttribute("verdict");
  await expect(far).not.toHaveAttribute("verdict");
  await page.locator("section").evaluate((section) => section.removeAttribute("hidden"));
  await expectWorking(hidden);
  await far.scrollIntoViewIfNeeded();
  await expectWorking(far);
});

test("a drag follows the pointer under a CSS scale", async ({ page, notes }) => {
  const lab = await notes(`<div style="transform: scale(0.5)">${labWith(forecaster)}</div>`);
  await expect(lab).toHaveAttribute("verdict", "holds");
  const track = lab.locator("gap-measure .track").first();
  await track.hover();
  const { x, y, width, height } = await track.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 4, y + height / 2, { steps: 3 });
  await page.mouse.up();
  expect(Number(await lab.evaluate(({ scenario }) => scenario.data.p[0]))).toBeCloseTo(0.25, 1);
});

test("it keeps working, with its edits, when removed and put back", async ({ notes }) => {
  const lab = await notes(labWith(forecaster));
  await type(lambda(lab), "3/7");
  await lab.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await expect(lambda(lab)).toHaveValue("3/7");
  await expectWorking(lab);
});

test("two scripts and ten elements share one module, and no state", async ({ page, notes }) => {
  const first = await notes(script + labWith(forecaster).repeat(10));
  await expectWorking(first);
  for (const lab of (await page.locator("gap-lab").all()).slice(1)) {
    await lab.scrollIntoViewIfNeeded();
    await expectGen(lab, forecasterGen);
  }
  expect(page.workers()).toHaveLength(1);
});

test("the host's styles, mathematics, hash and storage are untouched", async ({ page, notes }) => {
  const styles = `<style>
    body { text-align: center; text-transform: uppercase; font-size: 40px; }
    p, button, input, svg, math, .row, .lab { color: red !important; display: none !important; }
  </style>`;
  const lab = await notes(`${styles}<div>$x^2$</div>${labWith(forecaster)}`);
  const snapshot = () => [
    document.documentElement.outerHTML.replace(/ verdict="\w+"/, ""),
    document.styleSheets.length + document.adoptedStyleSheets.length,
    location.href,
    history.length,
    localStorage.length,
  ];
  await page.evaluate(() => {
    location.hash = "#section-2";
  });
  const before = await page.evaluate(snapshot);
  await expectWorking(lab);
  expect(await page.evaluate(snapshot)).toEqual(before);
  expect(await colourOf(lab, "textTransform")).toBe("none");
  expect(await colourOf(lab, "fontSize")).toBe("16px");
});

test("it follows the host's dark theme, unless told otherwise", async ({ page, notes }) => {
  const style = "<style>.night { color: #eee; background: #111; }</style>";
  const lab = await notes(style + labWith(forecaster));
  await expect(lab).toHaveAttribute("verdict", "holds");
  const scheme = () => colourOf(lab, "colorScheme");
  expect(await scheme()).toBe("light");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect.poll(scheme).toBe("dark");
  await expectAccessible(page);
  await lab.evaluate((element) => element.setAttribute("theme", "light"));
  await expect.poll(scheme).toBe("light");
});

test("CSS variables style it", async ({ notes }) => {
  const style = "--gap-background: rgb(255, 250, 230); --gap-font-size: 20px; --gap-border: none";
  const lab = await notes(labWith(forecaster, `style="${style}"`));
  expect(await colourOf(lab, "backgroundColor")).toBe("rgb(255, 250, 230)");
  expect(await colourOf(lab, "fontSize")).toBe("20px");
  expect(await colourOf(lab, "borderTopWidth")).toBe("0px");
});

test("it works where storage throws and Workers are blocked", async ({ page, notes, host }) => {
  await page.addInitScript(() => {
    function forbid() {
      throw new DOMException("Blocked", "SecurityError");
    }
    Object.defineProperty(window, "localStorage", { get: forbid });
    window.Worker = forbid;
  });
  await expectWorking(await notes(labWith(forecaster)));
  expect(page.workers()).toEqual([]);
  await page.goto(`${host.site}#/theorem-14`);
  await expect(page.locator("gap-lab")).toHaveAttribute("verdict", "holds");
  await expect(page.getByText("progress are not saved")).toBeVisible();
});

test("printing gives a static figure and a link, even before it starts", async ({
  page,
  notes,
  host,
}) => {
  const far = `<div style="height: 3000px" data-gaplab-base="${host.site}"></div>`;
  const lab = await notes(far + labWith(forecaster));
  await expect(lab).not.toHaveAttribute("verdict");
  const pdf = (await page.pdf({ tagged: true })).toString("latin1");
  expect(pdf).toContain("/Alt (The terms laid end to end: 0.158 = 0.158)");

  await page.emulateMedia({ media: "print" });
  await expect(lab.getByRole("img")).toBeVisible();
  await expect(lab.getByRole("slider")).toHaveCount(0);
  await expect(lab.getByRole("link", { name: host.site })).toBeVisible();

  await page.emulateMedia({ media: "screen" });
  await page.goto(pdf.match(/\/URI \((.*?#\/shared\/.*?)\)/)[1]);
  await expectGen(page.locator("gap-lab"), forecasterGen);
});

test("a screen reader hears one announcement for each edit", async ({ page, notes }) => {
  const lab = await notes(labWith(forecaster, 'controls="n loss"'));
  await expect(lab).toHaveAttribute("verdict", "holds");
  await lab.evaluate(({ shadowRoot }) => {
    window.spoken = [];
    const region = shadowRoot.querySelector(".lab > [role=status]");
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, changes);
  });
  const spoken = () => page.evaluate(() => window.spoken.filter(Boolean));
  await type(lab.getByRole("textbox", { name: /\bn\b/ }), "1");
  await expect.poll(spoken).toEqual(["Holds. Both sides are 0.3556."]);
  await type(lab.getByRole("textbox", { name: /rain.*say sun|say sun.*rain/ }), "oops");
  await expect.poll(spoken).toHaveLength(2);
  expect((await spoken())[1]).toContain("oops");
});
