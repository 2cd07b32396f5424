import { html, nothing, type TemplateResult } from "lit";
import { InputError, type Scenario } from "#package";
import "./estimate.ts";

export function isTooLarge(error: Error): boolean {
  return error instanceof InputError && error.fault === "size";
}

/** Why an example was not checked. One too large to sum is offered the estimate that is advised. */
export function refusalNote(error: Error, scenario: Scenario | undefined): TemplateResult {
  return html`<p class="notice"><strong>Not checked:</strong> ${error.message}.</p>
    ${isTooLarge(error) ? html`<gap-estimate .scenario=${scenario}></gap-estimate>` : nothing}`;
}
