import { expect } from "@playwright/test";

/**
 * Runs in the page. It points at everything in a label that looks like a symbol, and lists those
 * that give no tip, or whose meaning no stop of Tab gives.
 */
function unexplainedSymbols() {
  const looksLikeSymbol =
    /[\p{sc=Greek}∫≪]|\b(gen|df)\b|(?<![\w’'.…])(?![aA] |a$)[a-zA-Z](?![a-z.…-]|[A-Z]{2}|:\u00a0)/gu;
  const meaningsAfter = (element, event) => {
    element.dispatchEvent(event);
    return element.getRootNode().getElementById("symbol-tip")?.explanation.entries ?? [];
  };
  const onShow = (selector) =>
    find(selector).filter((element) => element.shadowRoot === null && element.checkVisibility());

  const stops = onShow("a[href], button, input, select, summary, [tabindex]");
  const tab = () => new KeyboardEvent("keyup", { key: "Tab", composed: true });
  const byKeyboard = new Set(stops.flatMap((stop) => meaningsAfter(stop, tab())));

  const faults = new Set();
  const range = new Range();
  const labels = "text, tspan, .label, .heading, :is(label, legend, th), :is(label, legend, th) *";
  // An exercise's tables are headed by names, such as a and b.
  const holdsNames = (label) => label.closest("select, [translate=no], .blocks");
  for (const label of onShow(labels).filter((each) => !holdsNames(each))) {
    for (const node of [...label.childNodes].filter((child) => child instanceof Text)) {
      for (const { 0: symbol, index } of node.data.matchAll(looksLikeSymbol)) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        const place = { clientX: x + width / 2, clientY: y + height / 2, composed: true };
        const [meaning] = meaningsAfter(label, new PointerEvent("pointermove", place));
        if (!byKeyboard.has(meaning)) {
          const text = (label.closest("text") ?? label).textContent.trim();
          faults.add(`${symbol} in “${text}” has no tip by ${meaning ? "keyboard" : "pointer"}`);
        }
      }
    }
  }
  document.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  return [...faults];
}

/** It needs `defineInPage`. */
export async function expectSymbolsExplained(page) {
  expect.soft(await page.evaluate(unexplainedSymbols)).toEqual([]);
}
