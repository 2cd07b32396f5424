// A Content Security Policy without 'unsafe-inline' blocks every `style` attribute, but allows a
// script to set an element's `style` object. Lit's `styleMap` writes the attribute when it first
// renders, so views use these functions instead.

import { noChange } from "lit";
import { type AttributePart, Directive, directive } from "lit/directive.js";

/** Properties by their CSS names, as in `margin-left` and `--tone`. */
type Declarations = Readonly<Record<string, string | number>>;

class InlineStyle extends Directive {
  private applied: Declarations = {};

  render(_declarations: Declarations): typeof noChange {
    return noChange;
  }

  override update({ element }: AttributePart, [declarations]: [Declarations]): typeof noChange {
    for (const name of Object.keys({ ...this.applied, ...declarations })) {
      if (declarations[name] !== this.applied[name]) {
        element.style.setProperty(name, String(declarations[name] ?? ""));
      }
    }
    this.applied = declarations;
    return noChange;
  }
}

/** For a `style` binding: `style=${inlineStyle({ left: "10%" })}`. */
export const inlineStyle = directive(InlineStyle);

/** Sets `innerHTML` to a library's markup, in whose text every quotation mark is escaped. */
export function setStyledMarkup(target: HTMLElement, markup: string): void {
  target.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const element of target.querySelectorAll<HTMLElement>("[data-style]")) {
    element.style.cssText = element.dataset.style ?? "";
    delete element.dataset.style;
  }
}
