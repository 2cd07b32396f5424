import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { capitalised, largestDimension } from "#package";
import "../../../base/fields/cell.ts";
import { htmlLabel } from "../../../base/charts/chart.ts";
import { Field } from "../../../base/fields/field.ts";

export function coordinateName(axis: number): string {
  return `coordinate ${axis + 1}`;
}

function entryName(row: number, column: number): string {
  return row === column
    ? `variance of ${coordinateName(row)}`
    : `covariance of coordinates ${row + 1} and ${column + 1}`;
}

/** A vector, a covariance matrix, or a Gaussian measure with both, whichever is at the path. */
@customElement("gap-coordinates")
export class Coordinates extends Field {
  static override styles = [
    Field.styles,
    css`
      /* A scrolling box clips, so it keeps room for the echo above its first row. */
      .scrolls { margin-top: -1.2em; padding: calc(1.2em + 2px) 2px 2px; }
      .parts { flex-wrap: nowrap; align-items: start; }
      .cells { display: flex; gap: 3px; margin-top: 3px; }
      gap-cell { width: 3.4em; }
    `,
  ];

  /** A longer list is refused, and its fault is all that needs showing. */
  private listAt(path: string): unknown[] {
    // An edit elsewhere may remove the path a moment before it removes this field.
    const list = this.document.get(path);
    return Array.isArray(list) ? list.slice(0, largestDimension) : [];
  }

  private cell(path: string, name: string): TemplateResult {
    const label = `${this.label}: ${name}`;
    return html`<gap-cell .document=${this.document} .path=${path} .label=${label}></gap-cell>`;
  }

  private vector(path: string, name: (axis: number) => string): TemplateResult {
    const numbers = this.listAt(path);
    const cells = numbers.map((_, axis) => this.cell(`${path}[${axis}]`, name(axis)));
    return html`<div class="cells">${cells}</div>`;
  }

  private matrix(path: string): TemplateResult[] {
    const rows = this.listAt(path);
    return rows.map((_, row) => this.vector(`${path}[${row}]`, (column) => entryName(row, column)));
  }

  private gaussian(dimension: number): TemplateResult {
    const mean = (axis: number) =>
      html`<div class="cells">${this.cell(`${this.path}.mean[${axis}]`, `mean of ${coordinateName(axis)}`)}</div>`;
    return html`<div class="parts row">
      <div><span class="small muted">mean</span>${Array.from({ length: dimension }, (_, axis) => mean(axis))}</div>
      <div>
        <span class="small muted">${dimension === 1 ? "variance" : "covariance"}</span>
        ${this.matrix(`${this.path}.covariance`)}
      </div>
    </div>`;
  }

  private cells(): unknown {
    const value = this.document.get(this.path);
    if (!Array.isArray(value)) {
      return this.gaussian(this.listAt(`${this.path}.mean`).length);
    }
    return Array.isArray(value[0])
      ? this.matrix(this.path)
      : this.vector(this.path, coordinateName);
  }

  protected override render(): TemplateResult {
    const describe = (row = 0, column?: number) => {
      if (column === undefined) {
        return capitalised(coordinateName(row));
      }
      return `The ${entryName(row, column)}`;
    };
    return html`<fieldset>
      <legend class="label">${htmlLabel(this.label)}</legend>
      <div class="scrolls">${this.document.get(this.path) ? this.cells() : ""}</div>
      ${this.faultNote(describe)}
    </fieldset>`;
  }
}
