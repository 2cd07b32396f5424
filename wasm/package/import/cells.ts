// What one cell says: nothing, a number, or a word.

export type DecimalMark = "point" | "comma";

const missing = /^(?:|n\/?a|n\.a\.|<na>|nan|null|\\n|[.?]|#(?:n\/a|div\/0!|value!|ref!|num!))$/i;

/** These may name a category, but among numbers they can only mean that there is none. */
const missingNumber = /^(?:[-–—]+|\.{2,3}|none|nil|missing|unknown)$/i;

export function isMissing(cell: string): boolean {
  return missing.test(cell);
}

export function isMissingNumber(cell: string): boolean {
  return missingNumber.test(cell);
}

/** A cell's value under each decimal mark, and NaN under one that cannot have written it. */
export type Readings = Record<DecimalMark, number>;

function numberPattern(decimal: string, thousands: string): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}([${thousands} '’])(?:\d{2,3}\1)*\d{3}`;
  const digits = String.raw`(?:${grouped}|\d+)(?:[${decimal}]\d*)?|[${decimal}]\d+`;
  return new RegExp(String.raw`^[-+]?(?:${digits})(?:e[-+]?\d+)?$`, "i");
}

const withPoint = numberPattern(".", ",");
const withComma = numberPattern(",", ".");
const plainNumber = /^-?\d+(?:[.,]\d+)?$/;
const oneGroupOfThousands = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
/** A double has 17 digits, so a longer cell is text. The limit keeps the patterns quick. */
const longestNumber = 100;

/** Drops what a spreadsheet's number formats add: currency signs, and brackets for a minus. */
function withoutFormatting(cell: string): string {
  return cell
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/\s/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^([-+]?)\p{Sc} ?| ?(?:\p{Sc}|%)$/gu, "$1");
}

/** Nearly every cell is this simple, so a million of them are read without the slower patterns. */
function readPlain(cell: string): Readings {
  const asThousands = oneGroupOfThousands.test(cell)
    ? Number(cell.replace(/[.,]/, ""))
    : Number.NaN;
  if (cell.includes(",")) {
    return { point: asThousands, comma: Number(cell.replace(",", ".")) };
  }
  const point = Number(cell);
  return { point, comma: cell.includes(".") ? asThousands : point };
}

/** Undefined for a cell that is no number. */
export function readCell(cell: string): Readings | undefined {
  if (cell.length > longestNumber || !/\p{Nd}/u.test(cell)) {
    return undefined;
  }
  if (plainNumber.test(cell)) {
    return readPlain(cell);
  }
  const text = withoutFormatting(cell);
  const read = (digits: string) => {
    const value = Number(digits) / (cell.endsWith("%") ? 100 : 1);
    return Number.isFinite(value) ? value : Number.NaN;
  };
  const point = withPoint.test(text) ? read(text.replace(/[, '’]/g, "")) : Number.NaN;
  const comma = withComma.test(text)
    ? read(text.replace(/[. '’]/g, "").replace(",", "."))
    : Number.NaN;
  return Number.isNaN(point) && Number.isNaN(comma) ? undefined : { point, comma };
}

export function isNumber(cell: string | undefined): boolean {
  return readCell(cell ?? "") !== undefined;
}

/** The decimal mark that the cells must be using: 1,5 needs the comma, but 1,500 fits both. */
export function provenMark(cells: Iterable<string>): DecimalMark | "both" | undefined {
  const proven = new Set<DecimalMark>();
  for (const cell of cells) {
    const readings = readCell(cell);
    if (readings && (Number.isNaN(readings.point) || Number.isNaN(readings.comma))) {
      proven.add(Number.isNaN(readings.comma) ? "point" : "comma");
    }
  }
  return proven.size > 1 ? "both" : [...proven][0];
}
