import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Typed } from "#package";
import { htmlLabel } from "../charts/chart.ts";
import type { Block } from "../paste/block.ts";
import { pager, pageStart } from "../ui/pager.ts";
import "./cell.ts";
import { Field } from "./field.ts";
import { BlockPaste, overlay } from "./paste.ts";

const rowsInPage = 12;
const columnsInPage = 9;

/** A table of numbers, a page at a time. A block pasted into a cell fills it from there. */
@customElement("gap-table")
export class TableField extends Field {
  static override styles = [
    Field.styles,
    css`
      .scrolls { padding: 2px; }
      th, td { padding: 1px 2px; }
      th { font-weight: 400; }
      th[scope="row"] { padding-right: 0.5em; text-align: left; }
      th[scope="col"] { max-width: 6em; overflow-wrap: anywhere; }
      gap-cell { width: 100%; min-width: 4.1em; }
      .named { display: flex; align-items: center; }
      .named input {
        flex: 1 0 auto; width: 7.5em; max-width: none; padding-inline: 0.35em; border-style: dashed; text-overflow: ellipsis;
      }
      @supports (field-sizing: content) {
        .named input { field-sizing: content; width: auto; min-width: 7.5em; max-width: 16em; }
        th[scope="col"]:has(input) { max-width: none; }
      }
      @media (max-width: 480px) {
        .named input { width: 5.5em; min-width: 0; }
      }
      .named button { min-width: 24px; }
    `,
  ];

  @property({ attribute: false }) rowName = (row: number): string => `row ${row + 1}`;
  @property({ attribute: false }) columnName = (column: number): string => `column ${column + 1}`;

  @state() protected firstRow = 0;
  @state() protected firstColumn = 0;
  protected readonly pasting = new BlockPaste(this, false);

  protected get rows(): Typed[][] {
    return (this.document.get(this.path) as Typed[][] | undefined) ?? [];
  }

  protected rowHeading(row: number): unknown {
    return html`<span class="small">${this.rowName(row)}</span>`;
  }

  protected columnHeading(column: number): unknown {
    return html`<span class="small">${this.columnName(column)}</span>`;
  }

  protected fill({ cells }: Block, row: number, column: number): void {
    this.document.set(this.path, overlay(this.rows, cells, row, column));
  }

  protected paste(event: ClipboardEvent, row: number, column: number): void {
    this.pasting.receive(event, (block) => this.fill(block, row, column));
  }

  private cell(row: number, column: number): TemplateResult {
    const paste = (event: ClipboardEvent) => this.paste(event, row, column);
    return html`<td><gap-cell
      .document=${this.document} .path=${`${this.path}[${row}][${column}]`}
      .label=${`${this.label}: ${this.rowName(row)}, ${this.columnName(column)}`} @paste=${paste}
    ></gap-cell></td>`;
  }

  private page(
    things: string,
    first: number,
    size: number,
    total: number,
    goTo: (offset: number) => void,
  ) {
    const offset = pageStart(first, size, total);
    const length = Math.min(size, total - offset);
    const indices = Array.from({ length }, (_, index) => offset + index);
    return { indices, pager: pager({ things, offset, size, total, goTo }) };
  }

  protected override render(): TemplateResult {
    const rows = this.page("rows", this.firstRow, rowsInPage, this.rows.length, (row) => {
      this.firstRow = row;
    });
    const width = this.rows[0]?.length ?? 0;
    const columns = this.page("columns", this.firstColumn, columnsInPage, width, (column) => {
      this.firstColumn = column;
    });
    const describe = (row = 0, column?: number) =>
      column === undefined
        ? `The row “${this.rowName(row)}”`
        : `The entry for “${this.rowName(row)}” and “${this.columnName(column)}”`;
    return html`<fieldset>
      <legend class="label">${htmlLabel(this.label)}</legend>
      <div class="scrolls"><table>
        <tr><td></td>${columns.indices.map((column) => html`<th scope="col">${this.columnHeading(column)}</th>`)}</tr>
        ${rows.indices.map(
          (row) => html`<tr>
            <th scope="row">${this.rowHeading(row)}</th>
            ${columns.indices.map((column) => this.cell(row, column))}
          </tr>`,
        )}
      </table></div>
      <div class="row">${rows.pager}${columns.pager}</div>
      ${this.faultNote(describe)}${this.pasting.note()}
    </fieldset>`;
  }
}
