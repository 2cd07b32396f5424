import { html, type TemplateResult } from "lit";

/** A short number to type, which may be left empty. It is passed on when it is committed. */
export function textField(
  label: string,
  value: string | undefined,
  placeholder: string,
  commit: (text: string | undefined) => void,
): TemplateResult {
  const change = ({ target }: Event) =>
    commit((target as HTMLInputElement).value.trim() || undefined);
  return html`<label class="row">${label}
    <input size="7" inputmode="numeric" autocomplete="off" placeholder=${placeholder} .value=${value ?? ""} @change=${change} />
  </label>`;
}
