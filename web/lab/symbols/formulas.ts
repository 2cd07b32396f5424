// Finds the symbols of a typeset formula.

import { renderTex } from "../../base/text/tex.ts";
import { type Entry, symbolsIn } from "./entries.ts";
import { placeOf } from "./surroundings.ts";
import type { Explanation } from "./tip.ts";

/** The text of each symbol's MathML, by which the part of a formula under the pointer is known. */
const letters = new Map<Entry, string | null>();

function lettersOf(entry: Entry): string | null | undefined {
  if (!letters.has(entry)) {
    const holder = document.createElement("span");
    renderTex(entry.tex, holder);
    letters.set(entry, holder.textContent);
  }
  return letters.get(entry);
}

/** The one symbol that an event's path leads to, or else all those of the formula on that path. */
export function explainFormula(path: Element[]): Explanation | undefined {
  const formula = path.find((node): node is HTMLElement => node.hasAttribute("data-formula"));
  if (!formula) {
    return undefined;
  }
  const entries = symbolsIn([formula.dataset.formula ?? ""], placeOf(formula));
  const outermostFirst = path.slice(0, path.indexOf(formula) + 1).reverse();
  const pointed = outermostFirst
    .map(({ textContent }) => entries.find((entry) => lettersOf(entry) === textContent))
    .find(Boolean);
  return { entries: pointed ? [pointed] : entries, element: formula };
}
