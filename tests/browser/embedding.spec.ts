// How the element behaves in a host's page. `npm run test:hosts` also runs these in Firefox and WebKit.

import { expect } from "@playwright/test";
import { forecaster, forecasterGen, labWith, script } from "./host.ts";
import { countWorkers, fields, test } from "./tab.ts";

const labWithId = (id) => labWith(forecaster, `id="${id}" controls="n lambda data"`);
const scrollTo = (element) => element.scrollIntoView();

test("typing never reaches the host's shortcuts", async ({ tab, driver, openNotes }) => {
  await openNotes(labWith(forecaster));
  await tab.on("body", () => {
    window.heard = [];
    for (const type of ["keydown", "keypress", "keyup"]) {
      document.addEventListener(type, ({ key }) => heard.push(key));
    }
  });
  await tab.type(fields.lambda, "ln(2)/3");
  await driver.press(["ArrowLeft"]);
  await tab.expect("gap-lab", ({ scenario }) => scenario.gibbs?.lambda).toBe("ln(2)/3");
  expect(await driver.evaluate("heard")).toEqual([]);
});

test("it starts only when scrolled near, and draws when first shown", async ({
  tab,
  openNotes,
}) => {
  const hidden = `<section hidden>${labWithId("hidden")}</section>`;
  await openNotes(
    `${labWithId("near")}${hidden}<div style="height: 4000px"></div>${labWithId("far")}`,
  );
  await tab.expectVerdict("holds", "#near");
  await tab.expectVerdict(null, "#hidden");
  await tab.expectVerdict(null, "#far");
  await tab.on("section[hidden]", (section) => section.removeAttribute("hidden"));
  await tab.expectWorking("#hidden");
  await tab.on("#far", scrollTo);
  await tab.expectWorking("#far");
});

test("it has room in a flex row, a table cell and a float", async ({ tab, openNotes }) => {
  const inDiv = (id) => `<div>${labWithId(id)}</div>`;
  await openNotes(`<div style="display: flex"><p>Notes</p>${inDiv("flex")}</div>
    <table><tr><td>Notes</td><td>${inDiv("cell")}</td></tr></table>
    <div style="float: right">${inDiv("float")}</div>`);
  for (const lab of ["#flex", "#cell", "#float"]) {
    await tab.on(lab, scrollTo);
    await tab.expectWorking(lab);
    expect((await tab.boxOf(`${lab} >> .lab`)).width, lab).toBeGreaterThan(320);
  }
  const excess = ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth;
  expect(await tab.on("html", excess)).toBe(0);
});

test("a drag follows the pointer under a CSS scale", async ({ tab, driver, openNotes }) => {
  await openNotes(`<div style="transform: scale(0.5)">${labWith(forecaster)}</div>`);
  await tab.expectWorking();
  const { x, y, width, height } = await tab.boxOf("gap-measure >> .track");
  const shares = [0.5, 0.4, 0.25];
  await driver.drag(shares.map((share) => ({ x: x + share * width, y: y + height / 2 })));
  await tab.expect("gap-lab", ({ scenario }) => Number(scenario.data.p[0])).toBeCloseTo(0.25, 1);
});

test("it keeps working, with its edits, when removed and put back", async ({ tab, openNotes }) => {
  await openNotes(labWith(forecaster));
  await tab.type(fields.lambda, "3/7");
  await tab.on("gap-lab", async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await tab.expect(fields.lambda, ({ value }) => value).toBe("3/7");
  await tab.expectWorking();
});

test("two scripts and ten elements share one module, and no state", async ({ tab, openNotes }) => {
  const ids = Array.from({ length: 10 }, (_, index) => `lab${index}`);
  await openNotes(script + ids.map(labWithId).join(""), { before: countWorkers });
  await tab.expectWorking("#lab0");
  for (const id of ids.slice(1)) {
    await tab.on(`#${id}`, scrollTo);
    await tab.expectGen(forecasterGen, `#${id}`);
  }
  await tab.expectWorkers(1);
});

test("the host's styles, mathematics, hash and storage are untouched", async ({
  tab,
  openNotes,
}) => {
  const styles = `<style>
    body { text-align: center; text-transform: uppercase; font-size: 40px; }
    p, button, input, svg, math, .row, .lab { color: red !important; display: none !important; }
  </style>`;
  await openNotes(`${styles}<div>$x^2$</div>${labWith(forecaster)}`);
  const snapshot = (html) => [
    html.outerHTML.replace(/ verdict="\w+"/, ""),
    document.styleSheets.length + document.adoptedStyleSheets.length,
    location.href,
    history.length,
    localStorage.length,
  ];
  await tab.on("html", () => {
    location.hash = "#section-2";
  });
  const before = await tab.on("html", snapshot);
  await tab.expectWorking();
  expect(await tab.on("html", snapshot)).toEqual(before);
  expect(await tab.styleOf(".lab", "textTransform")).toBe("none");
  expect(await tab.styleOf(".lab", "fontSize")).toBe("16px");
});

test("it follows the host's dark theme, unless told otherwise", async ({ tab, openNotes }) => {
  await openNotes(`<style>.night { color: #eee; background: #111; }</style>${labWith(forecaster)}`);
  await tab.expectVerdict("holds");
  const scheme = () => tab.styleOf(".lab", "colorScheme");
  expect(await scheme()).toBe("light");
  await tab.on("body", (body) => body.classList.add("night"));
  await expect.poll(scheme).toBe("dark");
  await tab.on("gap-lab", (lab) => lab.setAttribute("theme", "light"));
  await expect.poll(scheme).toBe("light");
});

test("CSS variables style it", async ({ tab, openNotes }) => {
  const style = "--gap-background: rgb(255, 250, 230); --gap-font-size: 20px; --gap-border: none";
  await openNotes(labWith(forecaster, `style="${style}"`));
  expect(await tab.styleOf(".lab", "backgroundColor")).toBe("rgb(255, 250, 230)");
  expect(await tab.styleOf(".lab", "fontSize")).toBe("20px");
  expect(await tab.styleOf(".lab", "borderTopWidth")).toBe("0px");
});

test("it works where storage throws and Workers are blocked", async ({
  tab,
  driver,
  host,
  openNotes,
}) => {
  const before = `<script>
    function forbid() { throw new DOMException("Blocked", "SecurityError"); }
    Object.defineProperty(window, "localStorage", { get: forbid });
    window.Worker = forbid;
  </script>`;
  await openNotes(labWith(forecaster), { before });
  await tab.expectWorking();

  const sitePage = (await (await fetch(host.site)).text()).replace("<body>", `<body>${before}`);
  await driver.goto(`${host.add(new URL(host.site).pathname, sitePage)}#/theorem-14`);
  await tab.expectVerdict("holds");
  await tab.expectText("progress are not saved");
});

test("a screen reader hears one announcement for each edit", async ({ tab, driver, openNotes }) => {
  await openNotes(labWith(forecaster, 'controls="n loss"'));
  await tab.expectVerdict("holds");
  await tab.on(".lab > [role=status]", (region) => {
    window.spoken = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => spoken.push(region.textContent)).observe(region, changes);
  });
  const spoken = () => driver.evaluate("spoken.filter(Boolean)");
  await tab.type(fields.n, "1");
  await expect.poll(spoken).toEqual(["Holds. Both sides are 0.3556."]);
  await tab.type("input[aria-label*=rain][aria-label*='say sun']", "?");
  await expect.poll(spoken).toHaveLength(2);
  expect((await spoken())[1]).toContain("?");
});
