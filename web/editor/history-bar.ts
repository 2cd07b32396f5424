import { html, nothing, type TemplateResult } from "lit";
import type { ScenarioDocument } from "../scenario/document.ts";

export function historyButtons(document: ScenarioDocument): TemplateResult {
  return html`<button ?disabled=${!document.canUndo} @click=${() => document.undo()}>Undo</button>
    <button ?disabled=${!document.canRedo} @click=${() => document.redo()}>Redo</button>
    <button ?disabled=${!document.isEdited} @click=${() => document.reset()}>Reset</button>`;
}

/** The question before a table is reshaped, or the reason why an edit was refused. */
export function proposalNote(document: ScenarioDocument): TemplateResult | typeof nothing {
  const { proposal } = document;
  if (!proposal) {
    return nothing;
  }
  const accept = html`<button @click=${() => document.settleProposal(true)}>Reshape it</button>`;
  return html`<p class="notice row" role="alert">
    ${proposal.message} ${proposal.scenario ? accept : nothing}
    <button @click=${() => document.settleProposal(false)}>Leave it as it is</button>
  </p>`;
}
