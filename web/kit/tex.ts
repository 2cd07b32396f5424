import { guard } from "lit/directives/guard.js";
import temml from "temml";

/** Typesets as MathML, which may break across lines. No TeX command can add a link or a class. */
export function renderTex(source: string, target: HTMLElement, isDisplay = false): void {
  const options = { displayMode: isDisplay, throwOnError: false, wrap: "tex" } as const;
  // temml.render refuses a host page that has no doctype.
  target.innerHTML = temml.renderToString(source, options);
}

/** Mathematics for a template. It is typeset again only when the source changes. */
export function tex(source: string, isDisplay = false): unknown {
  return guard([source, isDisplay], () => {
    const span = document.createElement("span");
    renderTex(source, span, isDisplay);
    return span;
  });
}
