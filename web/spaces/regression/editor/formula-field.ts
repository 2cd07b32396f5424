import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Field } from "../../../base/fields/field.ts";

/** A formula to type. It is applied on Enter, or when the reader leaves it. */
@customElement("gap-formula")
export class FormulaField extends Field {
  static override styles = [
    Field.styles,
    css`label.row { flex-wrap: nowrap; white-space: nowrap; } input { flex: 1; min-width: 0; }`,
  ];

  protected override render(): TemplateResult {
    const { document, path } = this;
    const commit = ({ target }: Event) => document.set(path, (target as HTMLInputElement).value);
    return html`<label class="row"><span class="label">${this.label}</span>
        <input
          autocomplete="off" autocapitalize="off" spellcheck="false"
          aria-invalid=${document.errorsWithin(path).length > 0 ? "true" : nothing}
          .value=${String(document.get(path) ?? "")} @change=${commit}
        />
      </label>
      ${this.faultNote(() => "This")}`;
  }
}
