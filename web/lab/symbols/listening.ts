// Every symbol explains itself on hover, focus or tap. Symbols stand in many shadow roots, so one
// set of listeners on the document serves them all.

import { GapElement } from "../../base/ui/element.ts";
import { explainFormula } from "./formulas.ts";
import { explainFocused, explainPointed } from "./labels.ts";
import { type Explanation, SymbolTip } from "./tip.ts";

const tipId = "symbol-tip";

let tip: SymbolTip | undefined;

function hide(): void {
  const element = tip?.explanation.element;
  if (element?.getAttribute("aria-describedby") === tipId) {
    element.removeAttribute("aria-describedby");
  }
  tip?.remove();
  tip = undefined;
}

function isShown({ element, entries }: Explanation): boolean {
  const shown = tip?.isConnected ? tip.explanation : undefined;
  return (
    shown?.element === element &&
    shown.entries.length === entries.length &&
    shown.entries[0] === entries[0]
  );
}

function show(explanation?: Explanation): void {
  if (explanation && isShown(explanation)) {
    return;
  }
  hide();
  if (!explanation?.entries.length) {
    return;
  }
  const { element, box } = explanation;
  tip = Object.assign(new SymbolTip(), { explanation, id: tipId, popover: "manual" });
  // There it has the lab's colours, and is no part of a label or a drawing.
  element.getRootNode().appendChild(tip);
  // A field's own description, such as its fault, matters more.
  if (!box && !element.matches("[aria-describedby], [aria-description]")) {
    element.setAttribute("aria-describedby", tipId);
  }
}

/** A host page's text is not ours, and a statement's terms have tips of their own. */
function isExplainable(target: Element): boolean {
  const { host } = target.getRootNode() as Partial<ShadowRoot>;
  return host instanceof GapElement && !target.closest("button.term");
}

function follow(event: Event): void {
  const { type, key, buttons } = event as KeyboardEvent & PointerEvent;
  const isDrag = type === "pointermove" && buttons > 0;
  if (isDrag || key === "Escape") {
    return;
  }
  const path = event.composedPath().filter((node) => node instanceof Element);
  const [target] = path;
  if (tip && path.includes(tip)) {
    return;
  }
  if (!target || !isExplainable(target)) {
    hide();
    return;
  }
  const formula = explainFormula(path);
  if (formula) {
    show(formula);
  } else if (key === "Tab") {
    show(explainFocused(target));
  } else if (type.startsWith("pointer")) {
    show(explainPointed(target, event as PointerEvent));
  } else if (type === "click" && target.closest("a, button, summary")) {
    // The tip would cover what the press brings up, and the label may have changed.
    hide();
  }
}

/** The left and right arrows go through a list of symbols. Any other key puts the tip away. */
function stepOrHide(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const { entries = [], hasSteps } = tip?.explanation ?? {};
  if (tip && step && hasSteps && entries.length > 1) {
    // Slides around the lab would turn on the same keys.
    event.stopPropagation();
    tip.step = Math.max(0, tip.step + step) % entries.length;
  } else {
    hide();
  }
}

function followScroll(): void {
  tip?.place();
}

/** It may be called any number of times. */
export function explainSymbols(): void {
  // `pointerover` and `focusin` stay inside a shadow root when they come from within it.
  for (const type of ["pointermove", "pointerdown", "click", "keyup", "focusin"]) {
    document.addEventListener(type, follow, true);
  }
  document.addEventListener("keydown", stepOrHide, true);
  document.addEventListener("scroll", followScroll, true);
}
