// Finds the symbols of plain text: a figure's labels, a control's, a table's headings. The text is
// read when the reader asks, so drawing it costs nothing more, and an export has nothing to drop.

import { elementsIn } from "../../base/export/reading.ts";
import { type LabelSymbol, symbolsInLabel } from "./entries.ts";
import { exampleAround, hostsOf, placeOf } from "./surroundings.ts";
import type { Explanation } from "./tip.ts";

/** These belong to the label around them. */
const labelParts = "sub, b, tspan";
/** Code and the reader's own names hold no symbols. Nor does a menu's hidden text. */
const notLabels = "code, option, [translate=no]";
/** How far, in pixels, a pointer may miss a symbol. */
const mouseReach = 3;
const fingerReach = 16;

function textNodesOf(label: Node): Text[] {
  return [...label.childNodes].flatMap((child) => {
    if (child instanceof Text) {
      return child;
    }
    return child instanceof Element && child.matches(labelParts) ? textNodesOf(child) : [];
  });
}

function ownTextOf(label: Element): string {
  return textNodesOf(label)
    .map(({ data }) => data)
    .join("");
}

function symbolsOf(label: Element, text = ownTextOf(label)): LabelSymbol[] {
  // Most of a figure's labels are numbers.
  if (!/[\p{L}∫≪]/u.test(text) || label.closest(notLabels)) {
    return [];
  }
  // An example may call a point L, or a parameter m.
  const { points, models, parameters = {} } = exampleAround(label) ?? {};
  if ([points, models].flat().includes(text.trim())) {
    return [];
  }
  return symbolsInLabel(text, placeOf(label)).filter(
    ({ start, end }) => !Object.hasOwn(parameters, text.slice(start, end)),
  );
}

// There is only one, since a browser updates every range at each change of the page.
let range: Range | undefined;

function boxOf(label: Element, { start, end }: LabelSymbol): DOMRect {
  range ??= document.createRange();
  let offset = 0;
  for (const node of textNodesOf(label)) {
    if (start >= offset) {
      range.setStart(node, Math.min(start - offset, node.length));
    }
    if (end > offset) {
      range.setEnd(node, Math.min(end - offset, node.length));
    }
    offset += node.length;
  }
  return range.getBoundingClientRect();
}

/** The symbol nearest to the pointer, if one is within its reach. */
export function explainPointed(target: Element, event: PointerEvent): Explanation | undefined {
  const { clientX: x, clientY: y, pointerType } = event;
  // In a figure, other marks may lie over a label.
  const labels = target.closest("svg")?.querySelectorAll("text") ?? [
    target.closest(`:not(${labelParts})`) ?? target,
  ];
  let reach = pointerType === "touch" ? fingerReach : mouseReach;
  let nearest: Explanation | undefined;
  for (const element of labels) {
    for (const symbol of symbolsOf(element)) {
      const box = () => boxOf(element, symbol);
      const { left, right, top, bottom } = box();
      const distance = Math.max(left - x, x - right, top - y, y - bottom);
      if (distance < reach) {
        reach = distance;
        nearest = { entries: [symbol.entry], element, box };
      }
    }
  }
  return nearest;
}

/**
 * The symbols of a control's label. A figure's go with its Export button, so that Tab has no more
 * stops for them.
 */
export function explainFocused(control: Element): Explanation {
  const figure =
    control.ariaExpanded === "false" && hostsOf(control)[0]?.closest("figure gap-export");
  const holders = [
    figure ? figure.closest("figure") : control,
    control.closest("fieldset")?.querySelector("legend"),
    ...((control as HTMLInputElement).labels ?? []),
  ];
  const labels = holders.flatMap((holder) => (holder ? [holder, ...elementsIn(holder)] : []));
  const symbols = [
    ...labels.flatMap((label) => (label.matches(labelParts) ? [] : symbolsOf(label))),
    ...symbolsOf(control, control.ariaLabel ?? ""),
  ];
  const entries = [...new Set(symbols.map(({ entry }) => entry))];
  return { entries, element: control, hasSteps: Boolean(figure) || control.role === "group" };
}
