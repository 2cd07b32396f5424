import { quoted } from "../support/errors.ts";
import { isMissing, isMissingNumber, isNumber, readCell } from "./cells.ts";
import type { Row } from "./rows.ts";

// Whether a table's first row names the columns, judged by how it differs from the rows below.

export interface HeaderGuess {
  isHeader: boolean;
  /** Why the opposite may be true, as the end of a sentence. */
  doubt?: string;
}

/** A cell of the first row, and the values below it. */
interface PreviewColumn {
  cell: string;
  below: string[];
}

function isAbsent(cell: string): boolean {
  return isMissing(cell) || isMissingNumber(cell);
}

function holdsNumbers({ below }: PreviewColumn): boolean {
  return below.filter(isNumber).length > below.length / 2;
}

/** Unlike a column of names or identifiers, where no value would be expected to come again. */
function holdsCategories({ below }: PreviewColumn): boolean {
  return new Set(below).size < below.length;
}

function recurs({ cell, below }: PreviewColumn): boolean {
  return below.some((other) => other.toLowerCase() === cell.toLowerCase());
}

function recurrence({ cell }: PreviewColumn): string {
  return `${quoted(cell)} is also a value further down`;
}

function withoutCopies(first: Row, rows: Row[]): Row[] {
  return rows.filter(({ cells }) => cells.join("\n") !== first.cells.join("\n"));
}

function isYear(cell: string): boolean {
  return /^(?:1[89]|2[01])\d\d$/.test(cell);
}

/** As in 0, 1, 2 or 2015, 2020: headings often are, and measurements seldom. */
export function isEvenlySpaced(values: number[]): boolean {
  const [first = 0, second = first] = values;
  const step = second - first;
  // Steps such as 0.1 are not exact in binary. The slack is far above that error.
  const isOnStep = (value: number, index: number) =>
    Math.abs(value - first - index * step) <= 1e-9 * Math.abs(step);
  return step !== 0 && values.every(isOnStep);
}

function numberIn(cell: string): number {
  const { point = Number.NaN, comma = Number.NaN } = readCell(cell) ?? {};
  return Number.isNaN(point) ? comma : point;
}

/** The first row has a number wherever the rows below do. */
function judgeNumbers(
  numeric: PreviewColumn[],
  others: PreviewColumn[],
  hasEmptyCorner: boolean,
): HeaderGuess {
  const cells = numeric.map(({ cell }) => cell);
  const isSeries = isEvenlySpaced(cells.map(numberIn));
  const years = numeric.filter(({ cell }) => isYear(cell));
  const hasYearsBelow = years.some(({ below }) => below.filter(isYear).length > below.length / 2);
  const isWhole = (cell: string) => Number.isInteger(numberIn(cell));
  const areYears = years.length === numeric.length && !hasYearsBelow;
  if (areYears && years.length > 1) {
    return { isHeader: true, doubt: isSeries ? undefined : "its years could be measurements" };
  }
  if (areYears && others.length > 0 && !others.some(recurs)) {
    return { isHeader: true, doubt: `${quoted(cells[0] ?? "")} could be a measurement` };
  }
  // pandas numbers the columns from 0 when they have no names.
  const areIndices = cells.every((cell, index) => cell === String(index));
  const hasFractionsBelow = numeric.every(({ below }) => !below.every(isWhole));
  const hasNewWord = others.some((column) => holdsCategories(column) && !recurs(column));
  const isLongSeries = isSeries && cells.length > 2;
  const isPandasHeader = isSeries && areIndices && hasFractionsBelow && others.length === 0;
  const isUnlikeRowsBelow = hasNewWord || (cells.every(isWhole) && hasFractionsBelow);
  if ((isSeries && hasEmptyCorner) || isPandasHeader || (isLongSeries && isUnlikeRowsBelow)) {
    return { isHeader: true, doubt: "its numbers could be measurements" };
  }
  const areNumbered = cells.every((cell, index) => cell === String(index + 1));
  const isNamedPair = isSeries && others.length > 0 && !others.some(recurs);
  const areLikeNames = areNumbered || cells.every(isYear) || isUnlikeRowsBelow;
  const mayBeNames = isLongSeries || hasNewWord || hasEmptyCorner || (isNamedPair && areLikeNames);
  return { isHeader: false, doubt: mayBeNames ? "its numbers could be names" : undefined };
}

/** No column holds numbers, so the only sign of data is a value that comes again. */
function judgeCategories(first: Row, below: Row[], columns: PreviewColumn[]): HeaderGuess {
  const others = withoutCopies(first, below);
  const copies = below.length - others.length;
  const informative = previewColumns(first, others).filter(
    (each) => recurs(each) || holdsCategories(each),
  );
  const recurring = informative.filter(recurs);
  if (recurring[0]) {
    const isHeader = copies === 0 && recurring.length < informative.length / 2;
    const unique = columns.find((column) => holdsCategories(column) && !recurs(column));
    const doubt = isHeader
      ? recurrence(recurring[0])
      : unique && `${quoted(unique.cell)} is nowhere else in its column`;
    return { isHeader, doubt };
  }
  if (copies === 0) {
    return { isHeader: true };
  }
  // Files that were joined repeat their header too, but in far fewer than one row in ten.
  const isHeader = copies < below.length / 10;
  const doubt = isHeader ? "it comes again further down" : "its copies could be repeated headers";
  return { isHeader, doubt };
}

function previewColumns(first: Row, rows: Row[]): PreviewColumn[] {
  const columns = first.cells.map((cell, column) => ({
    cell,
    below: rows.map(({ cells }) => cells[column] ?? "").filter((each) => !isAbsent(each)),
  }));
  return columns.filter(({ cell }) => !isAbsent(cell));
}

export function guessHeader(first: Row, below: Row[]): HeaderGuess {
  const columns = previewColumns(first, below);
  const numeric = columns.filter(holdsNumbers);
  if (numeric.length === 0) {
    return judgeCategories(first, below, columns);
  }
  if (!numeric.every(({ cell }) => isNumber(cell))) {
    // The row may be data with a slip in a number, or with a value such as <5.
    const value = previewColumns(first, withoutCopies(first, below)).find(
      (column) => !holdsNumbers(column) && recurs(column),
    );
    return { isHeader: true, doubt: value && recurrence(value) };
  }
  const others = columns.filter((column) => !holdsNumbers(column));
  const hasEmptyCorner = first.cells[0] === "" && below.every(({ cells }) => cells[0] !== "");
  return judgeNumbers(numeric, others, hasEmptyCorner);
}

/** Whether each of a header's cells is also a value, so that a row equal to it may be data. */
export function couldBeData(header: Row, below: Row[]): boolean {
  const others = withoutCopies(header, below);
  const isValue = (column: PreviewColumn) =>
    holdsNumbers(column) ? isNumber(column.cell) : recurs(column);
  return previewColumns(header, others).every(isValue);
}
