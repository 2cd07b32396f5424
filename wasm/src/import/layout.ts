import { InputError, quoted } from "../errors.ts";
import { readWholeNumber, type Typed } from "../expression/number.ts";
import { counted } from "../words.ts";
import { isMissing, readCell } from "./cells.ts";
import { type ColumnName, matchesOf } from "./names.ts";
import { type Row, readBatches } from "./rows.ts";
import { csvLimits } from "./text.ts";

export interface LayoutOptions {
  /** One character, or `tab`. By default the one that cuts the first rows most evenly. */
  separator?: string;
  /** The line that names the columns, from 1, or 0 if none does. By default it is looked for. */
  headerLine?: Typed;
}

/** Where the table is in a file, as the file's first rows show. */
export interface Layout {
  separator: string;
  headerLine: number;
  names: string[];
  /** The most cells that a row may fill. */
  width: number;
  /** How many rows stand above the table, and the table's first rows. */
  titleRows: number;
  preview: Row[];
}

const previewRows = 200;

/** In order of preference: where two cut evenly, the comma is the likelier to be in the cells. */
const separators = ["\t", ";", "|", ","];

function firstRows(text: string, separator: string): { rows: Row[]; fault?: InputError } {
  const rows: Row[] = [];
  let fault: InputError | undefined;
  for (const batch of readBatches(text.slice(0, 2 * csvLimits.charactersInRow), separator)) {
    rows.push(...batch.rows.slice(0, previewRows - rows.length));
    fault = batch.fault;
    if (rows.length === previewRows) {
      break;
    }
  }
  return { rows, fault };
}

/** The commonest number of cells above one, and how many rows have it. */
function usualWidth(rows: Row[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  let usual = { width: 1, count: 0 };
  for (const { width } of rows.filter((row) => row.width > 1)) {
    const count = (counts.get(width) ?? 0) + 1;
    counts.set(width, count);
    usual = count >= usual.count ? { width, count } : usual;
  }
  return usual;
}

function isNumber(cell: string | undefined): boolean {
  return readCell(cell ?? "") !== undefined;
}

function readSeparator(given: string): string {
  const separator = /^(?:tab|\\t)$/i.test(given) ? "\t" : given;
  if (separator.length !== 1 || /["\r\n\uFEFF]/.test(separator)) {
    const rule = "must be tab or one character, and not a quotation mark or a line end";
    throw new InputError("separator", `is ${quoted(given)}, but ${rule}`);
  }
  return separator;
}

function guessSeparator(text: string): string {
  const trials = separators.map((separator) => {
    const { rows, fault } = firstRows(text, separator);
    const { count } = usualWidth(rows);
    // Decimal commas cut the rows evenly too, but they leave the header whole.
    const isOnEveryRow = rows.length > 1 && rows.every(({ width }) => width > 1);
    return { separator, score: count + (isOnEveryRow && !fault && separator !== "," ? count : 0) };
  });
  const best = trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
  if (best.score > 0) {
    return best.separator;
  }
  const { rows } = firstRows(text, " ");
  return usualWidth(rows).count >= Math.max(2, rows.length - 1) ? " " : ",";
}

/** Whether the row has a number wherever the rows below do, as no header has. */
function looksLikeData(row: Row, below: Row[]): boolean {
  const numeric = row.cells.filter((cell, column) => {
    const numbers = below.filter(({ cells }) => isNumber(cells[column]));
    return !isMissing(cell) && numbers.length > below.length / 2;
  });
  return numeric.length > 0 && numeric.every(isNumber);
}

/** The index of the table's first row, and whether that row is a header. */
function findTop(rows: Row[], wanted: ColumnName[]): { top: number; isHeader: boolean } {
  const hasWanted = (row: Row) => wanted.every((name) => matchesOf(name, row.cells).length > 0);
  const { width } = usualWidth(rows);
  // A row of data may well hold a 1 and a 2.
  const arePositions = wanted.every((name) => Number(name) <= width);
  const named = arePositions ? -1 : rows.findIndex(hasWanted);
  if (named >= 0) {
    return { top: named, isHeader: true };
  }
  const filled = (row: Row) => row.cells.filter((cell) => cell !== "").length;
  const fullest = Math.max(...rows.filter((row) => row.width === width).map(filled));
  const wide = rows.filter((row) => row.width >= width - 1 && filled(row) > fullest / 2);
  // A title as wide as the table gives itself away by the line of words that follows a gap.
  const afterGap = wide.slice(0, 10).findLast((row, index) => {
    const isAfterGap = index > 0 && row.line > (wide[index - 1]?.line ?? 0) + 1;
    const isWords = !row.cells.some((cell) => isNumber(cell) || isMissing(cell));
    return isAfterGap && isWords && wide[index + 1]?.cells.some(isNumber);
  });
  const first = afterGap ?? wide.find((row) => row.cells.length >= fullest) ?? wide[0];
  const top = first ? rows.indexOf(first) : 0;
  return { top, isHeader: !first || !looksLikeData(first, rows.slice(top + 1)) };
}

function givenTop(rows: Row[], typed: Typed): { top: number; isHeader: boolean } {
  const line = readWholeNumber(typed, "headerLine", 0);
  if (line === 0) {
    return { top: findTop(rows, []).top, isHeader: false };
  }
  const top = rows.findIndex((row) => row.line === line);
  if (top < 0) {
    const rule = `must be where one of the first ${previewRows} rows that are not empty begins`;
    throw new InputError("headerLine", `is ${line}, but ${rule}`);
  }
  return { top, isHeader: true };
}

function requireTable(rows: Row[], fault: InputError | undefined): void {
  if (rows.some(({ cells }) => cells.length > 1)) {
    return;
  }
  if (fault || !rows[0]) {
    throw fault ?? new InputError("", "The file is empty");
  }
  const rule = "It needs two, separated by commas, semicolons, tabs or bars";
  const start = quoted(rows[0].cells[0] ?? "");
  throw new InputError("", `The file has one column, which begins ${start}. ${rule}`);
}

/** `wanted` names columns that the header is known to have. */
export function findLayout(text: string, options: LayoutOptions, wanted: ColumnName[]): Layout {
  const declared = /^\uFEFF?"?sep=([^"\r\n])/i.exec(text)?.[1];
  const separator = readSeparator(options.separator ?? declared ?? guessSeparator(text));
  const { rows: allRows, fault } = firstRows(text, separator);
  const rows = allRows.slice(declared ? 1 : 0);
  requireTable(rows, fault);

  const { top, isHeader } =
    options.headerLine === undefined ? findTop(rows, wanted) : givenTop(rows, options.headerLine);
  const header = isHeader ? rows[top] : undefined;
  const width = header?.width ?? usualWidth(rows).width;
  if (width > csvLimits.columns) {
    const limit = csvLimits.columns.toLocaleString("en");
    throw new InputError("", `The file has ${counted(width, "column")}, but the limit is ${limit}`);
  }
  const preview = rows.slice(isHeader ? top + 1 : top);
  const used = Math.max(...rows.slice(top).map(({ cells }) => cells.length));
  const names = Array.from(
    { length: Math.min(width, used) },
    (_, index) => header?.cells[index]?.replace(/\s+/g, " ") || `column ${index + 1}`,
  );
  return { separator, headerLine: header?.line ?? 0, names, width, titleRows: top, preview };
}
