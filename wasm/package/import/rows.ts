import Papa from "papaparse";
import { InputError } from "../support/errors.ts";
import { counted } from "../support/words.ts";
import { csvLimits } from "./text.ts";

export interface Row {
  /** Where the row begins, from 1. */
  line: number;
  /** Trimmed, and without the empty cells at the row's end. */
  cells: string[];
  /** The number of cells as written. */
  width: number;
}

/** A row near the top of a file, where its layout is judged. */
export interface PreviewRow extends Row {
  /** Whether its line begins with a quotation mark, as R's lines do. */
  isQuoted: boolean;
}

export interface Batch {
  rows: Row[];
  /** The share of the text that has been read. */
  progress: number;
  /** Why nothing after these rows can be read. */
  fault?: InputError;
}

export const previewRows = 200;

/** The separators of aligned columns, each with the shortest gap that parts two cells. */
export const spaceRuns = new Map([
  ["spaces", " "],
  ["double-spaces", "  "],
]);

/** Quotation marks that follow a space reach us still in the cell. */
function clean(cell: string): string {
  const text = cell.trim();
  const isWrapped = cell[0] === " " && text.length > 1 && text[0] === '"' && text.endsWith('"');
  return isWrapped ? text.slice(1, -1).trim() : text;
}

function toRow(written: string[], line: number): Row {
  const cells = written.map(clean);
  while (cells.at(-1) === "") {
    cells.pop();
  }
  return { line, cells, width: written.length };
}

/** The padding between aligned columns is no cell, and nor is a rule under their header. */
function withoutPadding(written: string[]): string[] {
  const cells = written.filter((cell) => cell.trim() !== "");
  return cells.every((cell) => /^ ?[-=]{2,}$/.test(cell)) ? [] : cells;
}

function linesIn(written: string[]): number {
  let lines = 1;
  for (const cell of written) {
    lines += cell.includes("\n") ? cell.split("\n").length - 1 : 0;
  }
  return lines;
}

function quoteFault(line: number): InputError {
  const rule = 'A quoted cell ends with ", and a quotation mark inside it is written twice';
  return new InputError("", `Line ${line} has a quotation mark that is not closed. ${rule}`);
}

function lengthFault(line: number): InputError {
  const limit = counted(csvLimits.charactersInRow, "character");
  const cause = "A quotation mark there may not be closed";
  return new InputError("", `The row on line ${line} is longer than ${limit}. ${cause}`);
}

/** The rows that are not blank, a slice of the text at a time, so that few are ever in memory. */
export function* readBatches(text: string, separator: string): Generator<Batch> {
  const gap = spaceRuns.get(separator);
  const parser = new Papa.Parser({ delimiter: gap ?? separator, newline: "\n", fastMode: false });
  let unfinished = "";
  let line = 1;
  for (let start = 0; start < text.length; ) {
    let end = Math.min(start + csvLimits.charactersInRow - unfinished.length, text.length);
    end += text[end - 1] === "\r" && text[end] === "\n" ? 1 : 0;
    const fresh = text.slice(start, end).replace(/\r\n?/g, "\n").replaceAll("\uFEFF", "");
    const slice = unfinished + (gap ? fresh.replaceAll("\t", gap) : fresh);
    const isLast = end === text.length;
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(slice, 0, !isLast);
    const faultyRow = errors[0]?.row ?? Infinity;

    const rows: Row[] = [];
    for (const written of data.slice(0, faultyRow)) {
      const row = toRow(gap ? withoutPadding(written) : written, line);
      if (row.cells.length > 0) {
        rows.push(row);
      }
      line += linesIn(written);
    }
    unfinished = isLast ? "" : slice.slice(meta.cursor);
    const progress = end / text.length;
    if (faultyRow < data.length || unfinished.length >= csvLimits.charactersInRow) {
      yield { rows, progress, fault: (faultyRow < data.length ? quoteFault : lengthFault)(line) };
      return;
    }
    yield { rows, progress };
    start = end;
  }
}

export function firstRows(
  text: string,
  separator: string,
): { rows: PreviewRow[]; fault?: InputError } {
  const start = text.slice(0, 2 * csvLimits.charactersInRow);
  const rows: Row[] = [];
  let fault: InputError | undefined;
  for (const batch of readBatches(start, separator)) {
    rows.push(...batch.rows.slice(0, previewRows - rows.length));
    fault = batch.fault;
    if (rows.length === previewRows) {
      break;
    }
  }
  const lines = start.split(/\r\n?|\n/, rows.at(-1)?.line ?? 0);
  const isQuoted = ({ line }: Row) => lines[line - 1]?.startsWith('"') ?? false;
  return { rows: rows.map((row) => ({ ...row, isQuoted: isQuoted(row) })), fault };
}

/** The commonest number of cells above one, and how many rows have it. */
export function usualWidth(rows: Row[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  let usual = { width: 1, count: 0 };
  for (const { width } of rows.filter((row) => row.width > 1)) {
    const count = (counts.get(width) ?? 0) + 1;
    counts.set(width, count);
    usual = count >= usual.count ? { width, count } : usual;
  }
  return usual;
}
