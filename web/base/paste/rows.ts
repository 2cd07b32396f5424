import { InputError, isBareNumber, readBatches } from "#package";

// Cuts pasted text into rows of cells.

/** In characters: enough for a table of 1000 × 1000 single digits. */
const longestPaste = 2_000_000;

/** Headings such as “θ = 0.5” and “e” are names, although a cell would take them as numbers. */
export function isNumber(cell = ""): boolean {
  return isBareNumber(cell) && cell !== "e";
}

/** A cell would take “0 -1” or “100 200” as one number, but in a paste only “1 000” is one. */
export function isSeveralNumbers(line: string): boolean {
  const [first, ...rest] = line.trim().split(/,? +/);
  const startsNumber = (word: string) => /^[-−]?[\d.]/.test(word) && !/^0\d\d/.test(word);
  return rest.length > 0 && rest.every(startsNumber) && [first, ...rest].every(isNumber);
}

function requirePasteSize(text: string): void {
  if (text.length > longestPaste) {
    const limit = `A paste may have ${longestPaste} characters at most`;
    throw new InputError("", `${limit}. Open a scenario file instead.`);
  }
}

/** Spreadsheets put a cell such as `"safe" choice` on the clipboard without quoting it. */
function quoteBareCells(text: string): string {
  const beginsWithQuotation = /(^|\t)("[^"\t\r\n]+" *[^"\s][^\t\r\n]*)/gm;
  return text.replace(
    beginsWithQuotation,
    (_, before, cell) => `${before}"${cell.replaceAll('"', '""')}"`,
  );
}

/** The rows that are not blank, each with as many cells as were written. */
export function splitAt(text: string, separator: string): string[][] {
  requirePasteSize(text);
  const batches = readBatches(separator === "\t" ? quoteBareCells(text) : text, separator);
  return [...batches].flatMap(({ rows, fault }) => {
    if (fault) {
      throw new InputError("", `Nothing was pasted. ${fault.message}.`);
    }
    return rows.map(({ cells, width }) =>
      Array.from({ length: width }, (_, at) => cells[at] ?? ""),
    );
  });
}

/** Whether each line is one value, perhaps under a heading. */
function isOneColumn(lines: string[], isList: boolean): boolean {
  const isValue = (line: string) => isNumber(line) && !isSeveralNumbers(line);
  const numeric = lines.filter(isValue);
  const hasRowOfCells = lines.slice(1).some((line) => !isValue(line) && /\S[ ,]+\S/.test(line));
  if (numeric.length === 0 || hasRowOfCells || lines.some(isSeveralNumbers)) {
    return false;
  }
  if (isList || numeric.length === 1) {
    return true;
  }
  if (numeric.every((line) => line.includes(","))) {
    const doubt = "The commas could be decimal marks or separate two columns";
    const advice = "Separate columns by tabs or semicolons, or write decimals with a point";
    throw new InputError("", `${doubt}. ${advice}.`);
  }
  return true;
}

/** In “0,5 1” the comma is a decimal mark, and in “0, 5” or “a b,0,5” it is not. */
function hasSeparatingCommas(line: string): boolean {
  const words = line.trim().split(/ +/);
  const isDecimal = (word: string) => words.length > 1 && /^-?\d+,\d+%?$/.test(word);
  return words.some((word) => word.includes(",") && !isDecimal(word));
}

/** Where names hold single spaces, only the wider gaps cut the rows evenly. */
function splitAtSpaces(text: string, lines: string[]): string[][] {
  const rows = splitAt(text, "spaces");
  const hasLongName = rows.some((row) => row.length > (rows.at(-1)?.length ?? 0));
  const hasWordInside = rows.slice(1).some((row) => !isNumber(row[1]));
  const hasWideGaps = lines.every((line) => /\S {2}/.test(line.trim()));
  return hasWideGaps && (hasLongName || hasWordInside) ? splitAt(text, "double-spaces") : rows;
}

/** `isList` says that the text is meant for a single row or column. */
export function splitRows(text: string, isList: boolean): string[][] {
  requirePasteSize(text);
  const separator = ["\t", ";"].find((candidate) => text.includes(candidate));
  if (separator) {
    return splitAt(text, separator);
  }
  const lines = text.split(/[\r\n]/).filter((line) => line.trim() !== "");
  if (isOneColumn(lines, isList)) {
    return splitAt(text, "\t");
  }
  return hasSeparatingCommas(lines.at(-1) ?? "") ? splitAt(text, ",") : splitAtSpaces(text, lines);
}
