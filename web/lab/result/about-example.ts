import { html, type TemplateResult } from "lit";
import type { ScenarioDocument } from "../../base/scenario/document.ts";

const mostNamesShown = 6;

function listed(things: string, names: readonly string[] | undefined): string {
  if (!names) {
    return "";
  }
  const others = names.length > mostNamesShown ? ` and ${names.length - mostNamesShown} more` : "";
  return `${things}: ${names.slice(0, mostNamesShown).join(" · ")}${others}.`;
}

/** What the numbers on show are about. */
export function aboutExample({ scenario, isEdited }: ScenarioDocument): TemplateResult {
  const title = `${scenario.title ?? "untitled"}${isEdited ? " (edited)" : ""}`;
  const { points, models } = scenario.space === "gaussian" ? {} : scenario;
  return html`<p class="example card small">
    <strong>The example: ${title}.</strong> ${scenario.notes}
    <span class="muted">${listed("Points", points)} ${listed("Models", models)}</span>
  </p>`;
}
