import { readWholeNumber, type Typed } from "../expressions/number.ts";
import { InputError, quoted } from "../support/errors.ts";
import { counted } from "../support/words.ts";
import { isMissing, isNumber } from "./cells.ts";
import { couldBeData, guessHeader, type HeaderGuess } from "./header.ts";
import { type ColumnName, matchesOf } from "./names.ts";
import {
  firstRows,
  type PreviewRow,
  previewRows,
  type Row,
  spaceRuns,
  usualWidth,
} from "./rows.ts";
import { guessSeparator, readSeparator, separatorInWords } from "./separator.ts";
import { csvLimits } from "./text.ts";

export interface LayoutOptions {
  /** A label that `TextDecoder` knows, such as `windows-1252`. By default `utf-8`. */
  encoding?: string;
  /**
   * One character, `tab`, or for aligned columns `spaces` or `double-spaces`.
   * By default the one that cuts the first rows most evenly.
   */
  separator?: string;
  /** The line that names the columns, from 1, or 0 if none does. By default it is looked for. */
  headerLine?: Typed;
  /** Whether each row begins with a name that has no heading, as R writes it. */
  rowNames?: boolean;
}

/** How a file was read, to be shown to the reader. */
export interface CsvLayout {
  separator: string;
  /** 0 if no line names the columns. */
  headerLine: number;
  /** Where the table begins: its header, or else its first row. */
  firstLine: number;
  rowNames: boolean;
  names: string[];
  /** Why the first line may not be what it was taken for, as the end of a sentence. */
  doubt?: string;
}

/** Where the table is in a file, as the file's first rows show. */
export interface Layout extends CsvLayout {
  /** The most cells that a row may fill. */
  width: number;
  /** The header's cells, unless a row of data could be the same. */
  repeatedHeader?: string[];
  /** How many rows stand above the table, and the table's first rows. */
  titleRows: number;
  preview: Row[];
}

/** The index of the table's first row, and whether that row is a header. */
interface TableStart extends HeaderGuess {
  top: number;
}

/** Whether every row has one cell more than the header, and begins with a name of its own. */
function hasUnheadedRowNames(header: Row, below: Row[]): boolean {
  const width = header.cells.length + 1;
  return (
    width > 2 &&
    below.some(({ cells }) => cells.length === width) &&
    below.every((row) => row.width === width) &&
    new Set(below.map(({ cells }) => cells[0])).size === below.length
  );
}

/** The first row that is about as full as the table's, and so is no title. */
function firstFullRow(rows: PreviewRow[]): PreviewRow | undefined {
  const { width } = usualWidth(rows);
  const filled = (row: Row) => row.cells.filter((cell) => cell !== "").length;
  const fullest = Math.max(...rows.filter((row) => row.width === width).map(filled));
  const wide = rows.filter((row) => row.width >= width - 1 && filled(row) > fullest / 2);
  // A title may be as wide as the table. The header is then a row of words after a blank line.
  const afterGap = wide.slice(0, 10).findLast((row, index) => {
    const isAfterGap = index > 0 && row.line > (wide[index - 1]?.line ?? 0) + 1;
    const isWords = !row.cells.some((cell) => isNumber(cell) || isMissing(cell));
    return isAfterGap && isWords && wide[index + 1]?.cells.some(isNumber);
  });
  // A row that only lacks its last value is as wide as the others.
  const isFull = (row: Row) =>
    row.cells.length >= fullest || (row.width === width && row.cells.some(isNumber));
  return afterGap ?? wide.find(isFull) ?? wide[0];
}

function guessTableStart(rows: PreviewRow[], wanted: ColumnName[]): TableStart {
  const hasWanted = (row: Row) => wanted.every((name) => matchesOf(name, row.cells).length > 0);
  const { width } = usualWidth(rows);
  // Columns wanted by position cannot find the header, since a row of data may hold a 1 and a 2.
  const arePositions = wanted.every((name) => Number(name) <= width);
  const named = arePositions ? -1 : rows.findIndex(hasWanted);
  if (named >= 0) {
    return { top: named, isHeader: true };
  }
  const first = firstFullRow(rows);
  if (!first) {
    return { top: 0, isHeader: true };
  }
  const top = rows.indexOf(first);
  const guess = guessHeader(first, rows.slice(top + 1));
  // R's header is one cell short, and so looks like a title over a table without a header.
  const above = rows[top - 1];
  const isShortHeader = above?.line === first.line - 1 && above.cells.length === width - 1;
  const hasOnlyWords = !rows.some(({ cells }) => cells.some(isNumber));
  const mayBeData = !guess.isHeader || (above?.isQuoted && (guess.doubt || hasOnlyWords));
  if (isShortHeader && width > 2 && mayBeData) {
    return { top: top - 1, isHeader: true };
  }
  return { top, ...guess };
}

function givenTableStart(rows: PreviewRow[], typed: Typed): TableStart {
  const line = readWholeNumber(typed, "headerLine", 0);
  if (line === 0) {
    return { top: guessTableStart(rows, []).top, isHeader: false };
  }
  const top = rows.findIndex((row) => row.line === line);
  if (top < 0) {
    const rule = `must be where one of the first ${previewRows} rows that are not empty begins`;
    throw new InputError("headerLine", `is ${line}, but ${rule}`);
  }
  return { top, isHeader: true };
}

function guessRowNames(header: Row, below: PreviewRow[], separator: string): boolean {
  if (!hasUnheadedRowNames(header, below)) {
    return false;
  }
  // A decimal comma without quotation marks makes one cell too many as well.
  const mayHaveDecimalComma = ({ cells, isQuoted }: PreviewRow) =>
    !isQuoted && /(?:^|,)-?\d+,\d+(?:,|$)/.test(cells.join(","));
  return separator !== "," || !below.every(mayHaveDecimalComma);
}

function requireTable(rows: Row[], fault: InputError | undefined): void {
  if (rows.some(({ cells }) => cells.length > 1)) {
    return;
  }
  if (fault || !rows[0]) {
    throw fault ?? new InputError("", "The file is empty");
  }
  const rule = "It needs two, separated by commas, semicolons, tabs, bars or spaces";
  const start = quoted(rows[0].cells[0] ?? "");
  throw new InputError("", `The file has one column, which begins ${start}. ${rule}`);
}

/** A name of two words would put every later name over the wrong column. */
function requireWholeNames(header: Row, below: Row[], separator: string): void {
  const { width } = usualWidth(below);
  const isSpaced = separator === " " || spaceRuns.has(separator);
  if (isSpaced && below.length > 0 && header.cells.length > width) {
    const counts = `Line ${header.line} has ${header.cells.length} names for ${counted(width, "column")}`;
    throw new InputError("", `${counts}. A name that holds a space needs quotation marks`);
  }
}

/** `wanted` names columns that the header is known to have. */
export function findLayout(text: string, options: LayoutOptions, wanted: ColumnName[]): Layout {
  const declared = /^\uFEFF?"?sep=([^"\r\n])/i.exec(text)?.[1];
  const separator = readSeparator(options.separator ?? declared ?? guessSeparator(text));
  const { rows: allRows, fault } = firstRows(text, separator);
  const rows = allRows.slice(declared ? 1 : 0);
  requireTable(rows, fault);

  const { top, isHeader, doubt } =
    options.headerLine === undefined
      ? guessTableStart(rows, wanted)
      : givenTableStart(rows, options.headerLine);
  const header = isHeader ? rows[top] : undefined;
  const preview = rows.slice(isHeader ? top + 1 : top);
  const rowNames = !!header && (options.rowNames ?? guessRowNames(header, preview, separator));
  const headings = [...(rowNames ? ["row names"] : []), ...(header?.cells ?? [])];
  const width = header ? header.width + Number(rowNames) : usualWidth(rows).width;
  if (width > csvLimits.columns) {
    const limit = csvLimits.columns.toLocaleString("en");
    throw new InputError("", `The file has ${counted(width, "column")}, but the limit is ${limit}`);
  }
  if (header) {
    requireWholeNames(header, preview, separator);
  }
  const used = Math.max(headings.length, ...preview.map(({ cells }) => cells.length));
  const names = Array.from(
    { length: Math.min(width, used) },
    (_, index) => headings[index]?.replace(/\s+/g, " ") || `column ${index + 1}`,
  );
  const isUnlikeData = header && (rowNames || !couldBeData(header, preview));
  return {
    separator,
    headerLine: header?.line ?? 0,
    firstLine: rows[top]?.line ?? 1,
    rowNames,
    names,
    doubt,
    width,
    repeatedHeader: isUnlikeData ? header.cells : undefined,
    titleRows: top,
    preview,
  };
}

/** Sentences that say how a file was read. */
export function describeLayout(layout: CsvLayout): string {
  const { separator, headerLine, firstLine, rowNames, doubt } = layout;
  const role = headerLine > 0 ? "the names of the columns" : "data";
  return [
    `Cells are separated by ${separatorInWords(separator)}.`,
    `Line ${firstLine} is read as ${role}${doubt ? `, though ${doubt}` : ""}.`,
    ...(rowNames ? ["It is one cell short, so each row begins with its own name."] : []),
  ].join(" ");
}
