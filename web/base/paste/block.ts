import { InputError } from "#package";
import {
  areMostlyWords,
  areNumbered,
  guessHeadings,
  type Headings,
  type HeadingsGuess,
  isWord,
} from "./headings.ts";
import { isNumber, splitAt, splitRows } from "./rows.ts";

/** Cells copied from a spreadsheet or a text file, with their headings if they came along. */
export interface Block {
  cells: string[][];
  rowLabels?: string[];
  columnLabels?: string[];
  headings: HeadingsGuess;
  /** The lines above the table, which are left out. */
  titles: string[];
}

function withoutEmptyColumns(rows: string[][]): string[][] {
  const used = new Set(
    rows.flatMap((row) => row.flatMap((cell, column) => (cell ? [column] : []))),
  );
  return rows.map((row) => row.filter((_, column) => used.has(column)));
}

/** A title is a row with one cell of words. The next row shows whether it is a heading instead. */
function isTitle(row: string[], next: string[] | undefined): boolean {
  const [text, ...others] = row.filter(Boolean);
  if (!next || others.length > 0 || !isWord(text)) {
    return false;
  }
  const [corner, ...rest] = next;
  const isOverHeadings =
    corner === "" || areMostlyWords(rest) || !next.some((cell) => isNumber(cell));
  const isOverValues = rest.length > 0 && row[0] === text && isNumber(corner);
  return isOverHeadings || isOverValues || row.length < next.length - 1;
}

/** R, and any table aligned by spaces, writes nothing above the names of the rows. */
function withCorner(rows: string[][]): string[][] {
  const [first = [], ...below] = rows;
  const isShort = below.length > 0 && below.every((row) => row.length === first.length + 1);
  const side = below.map(([cell = ""]) => cell);
  const areNames =
    areMostlyWords(first) || areMostlyWords(side) || (side.length > 1 && areNumbered(side));
  const isShortRowOfValues = isWord(first[0]) && first.slice(1).some((cell) => isNumber(cell));
  return isShort && areNames && !isShortRowOfValues ? [["", ...first], ...below] : rows;
}

function requireRectangle(rows: string[][]): void {
  const width = rows[0]?.length ?? 0;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const counts = `row ${ragged + 1} has ${rows[ragged]?.length} cells, and the first has ${width}`;
    throw new InputError("", `The pasted rows differ in length: ${counts}.`);
  }
}

/** The names in one pasted row or column of a spreadsheet. Anything else is for `readBlock`. */
export function readNames(text: string): string[] | undefined {
  if (!/[\t\r\n]/.test(text.trim())) {
    return [text.trim()];
  }
  const rows = splitAt(text.trim(), "\t");
  const [[first, ...rest] = []] = rows;
  const isLabelledRow = rest.length > 0 && !isNumber(first) && rest.every((cell) => isNumber(cell));
  const isList = rows.length === 1 ? !isLabelledRow : rows.every((row) => row.length === 1);
  return isList ? rows.flat() : undefined;
}

/**
 * Reads pasted text. `isList` says that it is meant for a single row or column, and `chosen`
 * is where the reader says that its headings are.
 */
export function readBlock(text: string, isList: boolean, chosen?: Headings): Block {
  const written = splitRows(text, isList);
  const start = written.findIndex((row, index) => !isTitle(row, written[index + 1]));
  const rows = withCorner(withoutEmptyColumns(written.slice(start)));
  requireRectangle(rows);

  const headings = chosen ?? guessHeadings(rows);
  const body = rows.slice(headings.inFirstRow ? 1 : 0);
  const left = headings.inFirstColumn ? 1 : 0;
  return {
    cells: body.map((row) => row.slice(left)),
    rowLabels: headings.inFirstColumn ? body.map(([label = ""]) => label) : undefined,
    columnLabels: headings.inFirstRow ? rows[0]?.slice(left) : undefined,
    headings,
    titles: written.slice(0, start).map((row) => row.join("")),
  };
}
