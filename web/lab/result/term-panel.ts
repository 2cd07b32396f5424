import { html, nothing } from "lit";
import type { Subject } from "../../base/figure/figure.ts";
import { termsOf } from "../../base/text/terms.ts";
import { tex } from "../../base/text/tex.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";

/** The card that opens under a statement when the reader clicks the term called `name`. */
export function termPanel(
  { outline, scenario }: Subject,
  name: string,
  close: () => void,
): unknown {
  const term = termsOf(outline.corrected).find((each) => each.name === name);
  if (!term) {
    return nothing;
  }
  return html`<div class="term-panel card">
    <div class="row"><span>${tex(term.symbol)} is ${term.words}.</span><button @click=${close}>Close</button></div>
    ${pageSpaceOf(scenario).termDetails(scenario, term)}
  </div>`;
}
