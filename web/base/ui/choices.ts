import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type Options = readonly (readonly [value: string, text: string])[];

export function menu(
  label: string,
  options: Options,
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
    ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${text}</option>`)}
  </select>`;
}

/** A menu with a visible label. */
export function labelledMenu(
  label: string,
  options: Options,
  value: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label class="row">${label} ${menu(label, options, value, choose)}</label>`;
}

export function checkbox(
  label: unknown,
  isOn: boolean,
  toggle: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="choice small">
    <input type="checkbox" .checked=${live(isOn)} @change=${({ target }: Event) => toggle((target as HTMLInputElement).checked)} />
    <span>${label}</span>
  </label>`;
}
