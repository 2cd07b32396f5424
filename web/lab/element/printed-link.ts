import { html, type TemplateResult } from "lit";
import { InputError } from "#package";
import { declaredBase, linkTo } from "../share/address.ts";
import type { View } from "../share/view.ts";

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
 * Paper shows a short address. In a PDF the link opens the very view that was printed, which is
 * packed only then, so that a drag stays quick.
 */
export function printedLink(view: View | undefined, isPrinting: boolean): TemplateResult {
  const base = declaredBase();
  const short = base && view && "result" in view ? `${base}#/${view.result}` : location.href;
  const address = base && view && isPrinting ? exactLink(view, base) : short;
  return html`<p class="printed-link small">
    Interactive version: <a href=${address}>${short.replace(/#.{80,}/, "")}</a>
  </p>`;
}
