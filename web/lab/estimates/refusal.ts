import { html, nothing, type TemplateResult } from "lit";
import { InputError, type Scenario } from "#package";
import "./estimate.ts";

export function isTooLarge(error: Error): boolean {
  return error instanceof InputError && error.fault === "size";
}

/** Why an example was not checked. If it is too large to sum, an estimate is offered. */
export function refusalNote(
  error: Error,
  scenario: Scenario | undefined,
  remark = "",
): TemplateResult {
  return html`<p class="notice"><strong>Not checked:</strong> ${error.message}.${remark}</p>
    ${isTooLarge(error) ? html`<gap-estimate .scenario=${scenario}></gap-estimate>` : nothing}`;
}
