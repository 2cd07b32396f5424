import { expect } from "@playwright/test";
import { pageOf, script, test } from "./host.ts";

const policy = {
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:",
};

/** Where the handles, the bars and the formulas are drawn, within their labs. */
async function placesOn(page, address) {
  await page.goto(address);
  const places = [];
  for (const lab of await page.locator("gap-lab").all()) {
    await lab.scrollIntoViewIfNeeded();
    await expect(lab).toHaveAttribute("verdict", "holds");
    await expect(lab.locator("gap-plot svg").first()).toBeVisible();
    const styled = lab.locator(".handle, .track .bar, .term, math[display], math [style]");
    places.push(await styled.evaluateAll((all) => all.map((each) => each.style.cssText)));
  }
  return places;
}

// A blocked style is also an error in the console, which fails any test.
test("a strict Content Security Policy blocks none of a lab's styles", async ({ page, host }) => {
  const labs = `<gap-lab result="corollary-41" figure="densities"></gap-lab>
    <gap-lab result="problem-1"></gap-lab>
    <gap-lab result="theorem-14" controls="data" panels="statement figure controls proof"></gap-lab>`;
  const text = pageOf(script + labs);
  const free = await placesOn(page, host.add("/free.html", text));
  expect(free[0].join()).toMatch(/left: [\d.]+%; top/);
  expect(await placesOn(page, host.add("/strict.html", text, policy))).toEqual(free);
});
