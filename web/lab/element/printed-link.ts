import { html, type TemplateResult } from "lit";
import { InputError } from "#package";
import { declaredBase, linkTo } from "../share/address.ts";
import type { View } from "../share/view.ts";

/** Falls back on the base if the view is too large for a link. */
function exactLink(view: View, base: string): string {
  try {
    return linkTo(view, base);
  } catch (error) {
    if (error instanceof InputError) {
      return base;
    }
    throw error;
  }
}

/**
 * The link on a printed lab. Its text is short. Its target, which works in a PDF, holds the whole
 * view. Packing a view is slow, so that is done only while printing.
 */
export function printedLink(view: View | undefined, isPrinting: boolean): TemplateResult {
  const base = declaredBase();
  const short = base && view && "result" in view ? `${base}#/${view.result}` : location.href;
  const address = base && view && isPrinting ? exactLink(view, base) : short;
  // A fragment this long is a packed view, which nobody could type from paper.
  const text = short.replace(/#.{80,}/, "");
  return html`<p class="printed-link small">
    Interactive version: <a href=${address}>${text}</a>
  </p>`;
}
