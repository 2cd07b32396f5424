import Papa from "papaparse";
import { InputError } from "#wasm/index.ts";
import { reading } from "./masses.ts";

/** Cells copied from a spreadsheet or a text file, with their headings if they came along. */
export interface Block {
  cells: string[][];
  rowLabels?: string[];
  columnLabels?: string[];
}

const longestPaste = 2_000_000;

function isNumber(cell: string | undefined): boolean {
  return !Number.isNaN(reading(cell));
}

function splitCells(text: string, isList: boolean): string[][] {
  const lines = text.split(/\r\n|\r|\n/).filter((line) => line.trim() !== "");
  const separator = ["\t", ";"].find((candidate) => text.includes(candidate));
  const parse = (delimiter: string) => Papa.parse<string[]>(text, { delimiter }).data;
  if (separator) {
    return parse(separator);
  }
  const numeric = lines.filter(isNumber);
  const isOneColumn = numeric.length > 0 && lines.slice(-numeric.length).every(isNumber);
  if (isOneColumn && !isList && numeric.length > 1 && numeric.every((line) => line.includes(","))) {
    const advice = "Separate columns by tabs or semicolons, or write decimals with a point";
    throw new InputError(
      "",
      `The commas could be decimal marks or separate two columns. ${advice}.`,
    );
  }
  if (isOneColumn) {
    return lines.map((line) => [line]);
  }
  const bySpaces = lines.map((line) => line.trim().split(/\s+/));
  const hasSeparatingCommas = text.includes(",") && !bySpaces.at(-1)?.every(isNumber);
  return hasSeparatingCommas ? parse(",") : bySpaces;
}

function withoutEmptyColumns(rows: string[][]): string[][] {
  const used = new Set(
    rows.flatMap((row) => row.flatMap((cell, column) => (cell ? [column] : []))),
  );
  return rows.map((row) => row.filter((_, column) => used.has(column)));
}

/** The names in one pasted row or column of a spreadsheet. Anything else is for `readBlock`. */
export function readNames(text: string): string[] | undefined {
  if (text.length > longestPaste) {
    return undefined;
  }
  const rows = Papa.parse<string[]>(text.trim(), {
    delimiter: "\t",
    skipEmptyLines: "greedy",
  }).data;
  const [[first, ...rest] = []] = rows;
  const isLabelledRow = rest.length > 0 && !isNumber(first) && rest.every(isNumber);
  const isList = rows.length === 1 ? !isLabelledRow : rows.every((row) => row.length === 1);
  return isList ? rows.flat().map((name) => name.trim()) : undefined;
}

/** Reads pasted text. `isList` says that it is meant for a single row or column. */
export function readBlock(text: string, isList: boolean): Block {
  if (text.length > longestPaste) {
    throw new InputError(
      "",
      `A paste may have ${longestPaste} characters at most. Open a scenario file instead.`,
    );
  }
  const trimmed = splitCells(text, isList).map((row) => row.map((cell) => cell.trim()));
  const rows = withoutEmptyColumns(trimmed.filter((row) => row.some(Boolean)));
  // An empty corner marks a row of headings, even when the headings are numbers.
  const start = rows.findIndex((row) => row[0] !== "" && isNumber(row.at(-1)));
  const body = rows.slice(Math.max(0, start));
  const heading = rows[start - 1];
  const hasRowLabels =
    (body[0]?.length ?? 0) > 1 && (heading?.[0] === "" || !body.some((row) => isNumber(row[0])));
  const cells = hasRowLabels ? body.map((row) => row.slice(1)) : body;
  const width = cells[0]?.length ?? 0;
  const ragged = cells.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const counts = `row ${ragged + 1} has ${cells[ragged]?.length} cells, and the first has ${width}`;
    throw new InputError("", `The pasted rows differ in length: ${counts}.`);
  }
  const columnLabels = heading?.slice(-width);
  return {
    cells,
    ...(hasRowLabels && { rowLabels: body.map((row) => row[0] ?? "") }),
    ...(columnLabels?.length === width && columnLabels.every(Boolean) && { columnLabels }),
  };
}
