import { customElement } from "lit/decorators.js";
import { TableField } from "../../../base/fields/table.ts";
import type { Block } from "../../../base/paste/block.ts";

/** The table Φ. A block that is pasted into its first cell replaces it, whatever its size. */
@customElement("gap-feature-table")
export class FeatureTable extends TableField {
  override rowName = (row: number): string => `input\u00a0${row + 1}`;
  override columnName = (column: number): string => `feature ${column + 1}`;

  protected override fill(block: Block, row: number, column: number): void {
    if (row === 0 && column === 0 && block.cells.length >= this.rows.length) {
      this.document.set(this.path, block.cells);
    } else {
      super.fill(block, row, column);
    }
  }
}
