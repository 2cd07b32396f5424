import { html, nothing, type TemplateResult } from "lit";
import type { Verdict } from "#package";
import type { Computation } from "./computation.ts";

export const verdictLabels: Record<Verdict, { mark: string; words: string; tone: string }> = {
  holds: { mark: "✓", words: "Holds", tone: "good" },
  fails: { mark: "✗", words: "Fails", tone: "bad" },
  "not-applicable": { mark: "⊘", words: "Not applicable", tone: "caution" },
  undefined: { mark: "?", words: "Undefined", tone: "caution" },
  "not-computed": { mark: "…", words: "Not computed", tone: "muted" },
};

export function verdictBadge(verdict: Verdict): TemplateResult {
  const { mark, words, tone } = verdictLabels[verdict];
  return html`<strong class=${tone}><span aria-hidden="true">${mark}</span>&nbsp;${words}</strong>`;
}

type Work = Pick<Computation<[], unknown>, "progress" | "wasCancelled" | "cancel" | "restart">;

/** A progress bar with Cancel while work is long, and a way to resume after it. */
export function progressOf(work: Work): TemplateResult | typeof nothing {
  if (work.wasCancelled) {
    return html`<p class="row small">
      Cancelled. <button @click=${() => work.restart()}>Compute again</button>
    </p>`;
  }
  if (work.progress === undefined) {
    return nothing;
  }
  return html`<p class="row small">
    Computing <progress aria-label="Progress" .value=${work.progress}></progress>
    <button @click=${() => work.cancel()}>Cancel</button>
  </p>`;
}

export function errorNote(error: Error | string | undefined): TemplateResult | typeof nothing {
  const message = error instanceof Error ? error.message : error;
  return message ? html`<p class="error" role="alert">${message}</p>` : nothing;
}
