import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { capitalised, type Typed } from "#package";
import { htmlLabel } from "../../../base/charts/chart.ts";
import "../../../base/fields/cell.ts";
import { Field } from "../../../base/fields/field.ts";
import { BlockPaste } from "../../../base/fields/paste.ts";
import type { Block } from "../../../base/paste/block.ts";
import { pager, pageStart } from "../../../base/ui/pager.ts";

const cellsInPage = 24;

/** A list of numbers, a page at a time. A pasted row or column replaces it from that cell on. */
@customElement("gap-list")
export class ListField extends Field {
  static override styles = [Field.styles, css`.cells { gap: 3px; margin-bottom: 3px; }`];

  /** What an entry is called, as in "input". */
  @property() entry = "";

  /** Whether the reader chooses how many entries there are. */
  @property({ type: Boolean }) resizable = false;

  @state() private first = 0;
  private readonly pasting = new BlockPaste(this, true);

  private get values(): Typed[] {
    // An edit elsewhere may replace the list a moment before it removes this field.
    const list = this.document.get(this.path);
    return Array.isArray(list) ? list : [];
  }

  private cell(index: number): TemplateResult {
    const fill = ({ cells }: Block) =>
      this.document.set(this.path, [...this.values.slice(0, index), ...cells.flat()]);
    return html`<gap-cell
      .document=${this.document} .path=${`${this.path}[${index}]`} .label=${`${this.label}: ${this.entry} ${index + 1}`}
      @paste=${(event: ClipboardEvent) => this.pasting.receive(event, fill)}
    ></gap-cell>`;
  }

  private resizeButtons(): TemplateResult {
    const { values, entry } = this;
    const set = (list: Typed[]) => () => this.document.set(this.path, list);
    return html`<div class="row">
      <button aria-label="Add one ${entry}" @click=${set([...values, values.at(-1) ?? 0])}>Add</button>
      <button aria-label="Remove the last ${entry}" ?disabled=${values.length < 2} @click=${set(values.slice(0, -1))}>Remove</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const total = this.values.length;
    const offset = pageStart(this.first, cellsInPage, total);
    const shown = this.values.slice(offset, offset + cellsInPage);
    const goTo = (first: number) => {
      this.first = first;
    };
    return html`<fieldset>
      <legend class="label">${htmlLabel(this.label)}</legend>
      <div class="cells row">${shown.map((_, index) => this.cell(offset + index))}</div>
      ${this.resizable ? this.resizeButtons() : nothing}
      ${pager({ things: `${this.entry}s`, offset, size: cellsInPage, total, goTo })}
      ${this.faultNote((index = 0) => `${capitalised(this.entry)} ${index + 1}`)}${this.pasting.note()}
    </fieldset>`;
  }
}
