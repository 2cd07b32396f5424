import { html, nothing, type TemplateResult } from "lit";
import type { ScenarioDocument } from "../scenario/document.ts";

export function historyButtons(document: ScenarioDocument): TemplateResult {
  return html`<button ?disabled=${!document.canUndo} @click=${() => document.undo()}>Undo</button>
    <button ?disabled=${!document.canRedo} @click=${() => document.redo()}>Redo</button>
    <button ?disabled=${!document.isEdited} @click=${() => document.reset()}>Reset</button>`;
}

/** The question before an edit at `path` reshapes a table, or the reason why it was refused. */
export function proposalNote(
  document: ScenarioDocument,
  path: string,
): TemplateResult | typeof nothing {
  const { proposal } = document;
  if (!proposal || document.proposalPath !== path) {
    return nothing;
  }
  const accept = html`<button @click=${() => document.settleProposal(true)}>Reshape it</button>`;
  return html`<p class="notice row" role="alert">
    ${proposal.message} ${proposal.scenario ? accept : nothing}
    <button @click=${() => document.settleProposal(false)}>Leave it as it is</button>
  </p>`;
}
