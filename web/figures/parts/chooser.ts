import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { labelledMenu } from "../../editor/choices.ts";
import { GapElement } from "../../kit/element.ts";

/** A menu above a drawing. The choice outlasts edits of the scenario for as long as it is offered. */
@customElement("gap-figure-chooser")
export class Chooser extends GapElement {
  static override styles = [
    GapElement.styles,
    css`svg { width: 100%; } label.row { flex-wrap: nowrap; margin-bottom: 0.3em; white-space: nowrap; } select { min-width: 0; }`,
  ];

  @property() label = "";
  @property({ attribute: false }) options: string[] = [];
  /** The index that is drawn until the reader chooses. */
  @property({ attribute: false }) usual = 0;
  @property({ attribute: false }) draw?: (index: number) => unknown;

  @state() private chosen?: string;

  protected override render(): TemplateResult {
    const found = this.chosen === undefined ? -1 : this.options.indexOf(this.chosen);
    const index = found < 0 ? this.usual : found;
    const entries = this.options.map((option, place) => [String(place), option] as const);
    const menu = labelledMenu(this.label, entries, String(index), (place) => {
      this.chosen = this.options[Number(place)];
    });
    return html`${entries.length > 1 ? html`<div class="small">${menu}</div>` : nothing}${this.draw?.(index)}`;
  }
}

export function chooser(
  label: string,
  options: string[],
  usual: number,
  draw: (index: number) => unknown,
): TemplateResult {
  return html`<gap-figure-chooser .label=${label} .options=${options} .usual=${usual} .draw=${draw}></gap-figure-chooser>`;
}
