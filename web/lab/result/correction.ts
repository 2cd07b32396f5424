import { html, nothing } from "lit";
import type { Result } from "#package";
import { verdictBadge } from "../../base/ui/status.ts";

/** For a result that we corrected: the verdict of the form that is not shown, and a button to show it. */
export function correctionNote(
  result: Result | undefined,
  showsPrinted: boolean,
  toggle: () => void,
): unknown {
  if (!result?.asPrinted) {
    return nothing;
  }
  const words = showsPrinted
    ? "As printed in version 1. The corrected form:"
    : "Corrected here. As printed in version 1:";
  const other = showsPrinted ? result : result.asPrinted;
  return html`<p class="correction small muted">
    ${words} ${verdictBadge(other.verdict)} on this example.
    <button class="quiet screen-only" @click=${toggle}>Show the ${showsPrinted ? "corrected" : "printed"} one</button>
  </p>`;
}
