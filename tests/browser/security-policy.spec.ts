import { expect } from "@playwright/test";
import { pageOf, script, test } from "./host.ts";

const policy = {
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src data:",
};

/** The inline styles that took effect on handles, bars and formulas, lab by lab. */
async function stylesOn(page, address) {
  await page.goto(address);
  const styles = [];
  for (const lab of await page.locator("gap-lab").all()) {
    await lab.scrollIntoViewIfNeeded();
    await expect(lab).toHaveAttribute("verdict", "holds");
    await expect(lab.locator("gap-figure.second svg").first()).toBeVisible();
    const styled = lab.locator(".handle, .track .bar, .term, math[display], math [style]");
    styles.push(await styled.evaluateAll((all) => all.map((each) => each.style.cssText)));
  }
  return styles;
}

// A blocked style is also an error in the console, which fails any test.
test("a strict Content Security Policy blocks none of a lab's styles", async ({ page, host }) => {
  const labs = `<gap-lab result="corollary-41" panels="all"></gap-lab>
    <gap-lab result="problem-1" panels="all"></gap-lab>
    <gap-lab result="theorem-14" controls="data" panels="all"></gap-lab>`;
  const text = pageOf(script + labs);
  const free = await stylesOn(page, host.add("/free.html", text));
  expect(free[0].join()).toMatch(/left: [\d.]+%; top/);
  expect(await stylesOn(page, host.add("/strict.html", text, policy))).toEqual(free);
});
