import { html, type TemplateResult } from "lit";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";

/** What the numbers on show are about. */
export function exampleSummary({ scenario, isEdited }: ScenarioDocument): TemplateResult {
  const title = `${scenario.title ?? "untitled"}${isEdited ? " (edited)" : ""}`;
  return html`<p class="example card small">
    <strong>The example: ${title}.</strong> ${scenario.notes}
    <span class="muted">${pageSpaceOf(scenario).summary?.(scenario)}</span>
  </p>`;
}
