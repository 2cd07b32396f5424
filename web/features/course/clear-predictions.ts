import { html, type TemplateResult } from "lit";
import type { Predictions } from "./predictions.ts";

/** The buttons that clear a lesson's predictions, and bring them back. */
export function clearingButtons(predictions: Predictions, sections: string[]): TemplateResult {
  const hasGuesses = sections.some((name) => predictions.guessAt(name));
  return html`<span class="screen-only">
    <button class="quiet" ?hidden=${!hasGuesses} @click=${() => predictions.clear(sections)}>Clear my predictions</button>
    <button class="quiet" ?hidden=${!predictions.canRestore(sections)} @click=${() => predictions.restore(sections)}>Bring back my predictions</button>
  </span>`;
}
