import { InputError, type Typed } from "#wasm/index.ts";
import { type Block, readBlock } from "../scenario/block.ts";

/**
 * Hands a pasted block to `fill`, and leaves a single value to the cell's own input.
 * Returns the message of a refusal, or "".
 */
export function pasteBlock(
  event: ClipboardEvent,
  isList: boolean,
  fill: (block: Block) => void,
): string {
  try {
    const block = readBlock(event.clipboardData?.getData("text/plain") ?? "", isList);
    const cells = block.cells.flat();
    // "1 / 4" and "1 +" are one cell's text, not three or two cells.
    const isFormula = cells.some((cell) => /^[-+*/^−]$/.test(cell)) && block.cells.length === 1;
    if (cells.length > 1 && !isFormula) {
      event.preventDefault();
      fill(block);
    }
    return "";
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    event.preventDefault();
    return error.message;
  }
}

/** The table with the block laid over it. Refuses a block that does not fit. */
export function overlay(table: Typed[][], cells: string[][], top: number, left: number): Typed[][] {
  const [rows, columns] = [table.length - top, (table[0]?.length ?? 0) - left];
  const width = cells[0]?.length ?? 0;
  if (cells.length > rows || width > columns) {
    const sizes = `is ${cells.length} × ${width}, but there is room for ${rows} × ${columns}`;
    throw new InputError("", `The pasted block ${sizes} from this cell.`);
  }
  return table.map((row, down) =>
    row.map((cell, across) => cells[down - top]?.[across - left] ?? cell),
  );
}
