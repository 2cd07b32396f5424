import { InputError, quoted } from "../support/errors.ts";
import { counted } from "../support/words.ts";
import { type DecimalMark, isMissingNumber, provenMark, type Readings, readCell } from "./cells.ts";
import { listed } from "./names.ts";
import { csvLimits } from "./text.ts";

/** One column of a table, without missing values. */
export interface Column {
  name: string;
  /** For each row, its number or the index of its category. */
  values: Float64Array;
  /** In alphabetical order. Empty for a column of numbers. */
  categories: string[];
}

/** A column's cells as they were written, and the line of each. */
export interface Cells {
  /** The option that chose the column. */
  path: "x" | "y";
  name: string;
  index: number;
  texts: string[];
  lines: number[];
}

/** What is known of the decimal mark before a column is read. */
export interface DecimalHints {
  /** The reader's choice, which the cells may not contradict. */
  chosen?: DecimalMark;
  /** What the rest of the file suggests, for a column that proves nothing itself. */
  suggested?: DecimalMark;
  /** Whether 1.234 may be taken at face value: it may not where semicolons hint at Europe. */
  trustsPoint: boolean;
}

/** Whether most cells are numbers. Any other is then a mistake to report, not a category. */
export function isNumeric(texts: string[]): boolean {
  // Numbers minus words so far. The count stops once the remaining cells cannot change its sign.
  let lead = 0;
  for (const [row, text] of texts.entries()) {
    if (Math.abs(lead) > texts.length - row) {
      break;
    }
    if (!isMissingNumber(text)) {
      lead += readCell(text) ? 1 : -1;
    }
  }
  return lead > 0;
}

function placeOf({ name, texts, lines }: Cells, row: number): string {
  return `${quoted(name)} has ${quoted(texts[row] ?? "")} on line ${lines[row]}`;
}

function notANumber(cells: Cells, row: number, hints: DecimalHints): InputError {
  const place = placeOf(cells, row);
  if (hints.chosen && readCell(cells.texts[row] ?? "")) {
    return new InputError("decimal", `is ${hints.chosen}, but ${place}`);
  }
  const remedy = "Correct or empty that cell, or read the column as categories";
  return new InputError(cells.path, `is a column of numbers, but ${place}. ${remedy}`);
}

function ambiguous(cells: Cells, row: number, { point, comma }: Readings): InputError {
  const meanings = `${point} with a decimal point and ${comma} with a decimal comma`;
  const place = placeOf(cells, row);
  return new InputError("decimal", `must be set to point or comma: ${place}, which is ${meanings}`);
}

export function readNumberColumn(cells: Cells, hints: DecimalHints, notes: string[]): Column {
  const { name, texts } = cells;
  const proven = hints.chosen ?? provenMark(texts);
  const mark = proven === "both" ? undefined : (proven ?? hints.suggested);
  const values = new Float64Array(texts.length);
  let guess: string | undefined;
  for (const [row, text] of texts.entries()) {
    const readings = readCell(text);
    if (!readings || (mark && Number.isNaN(readings[mark]))) {
      throw notANumber(cells, row, hints);
    }
    const { point, comma } = readings;
    const isAmbiguous = point !== comma && !Number.isNaN(point) && !Number.isNaN(comma);
    if (isAmbiguous && !mark && (proven === "both" || !hints.trustsPoint || text.includes(","))) {
      throw ambiguous(cells, row, readings);
    }
    const unmarked = Number.isNaN(point) ? comma : point;
    const value = mark ? readings[mark] : unmarked;
    if (isAmbiguous && mark && !proven && (mark === "comma" || text.includes(","))) {
      guess ??= `${placeOf(cells, row)}, read as ${value}: other columns have a decimal ${mark}.`;
    }
    values[row] = value;
  }
  if (guess) {
    notes.push(guess);
  }
  return { name, values, categories: [] };
}

const unitAdvice = "To read numbers, move their unit from the cells to the header";

/** As in “37.8 mm”. */
function haveOneUnit(texts: string[]): boolean {
  const units = new Set(texts.map((text) => /^[-−]?[\d.,]+ ?([\p{L}°]\S*)$/u.exec(text)?.[1]));
  return texts.length > 1 && units.size === 1 && !units.has(undefined);
}

function tooManyCategories({ path, name }: Cells, examples: string[], count: string): InputError {
  const found = `${count} different values that are not numbers, such as ${listed(examples, 2)}`;
  const remedy = haveOneUnit(examples)
    ? unitAdvice
    : "Choose a column of numbers, or one with a few categories";
  return new InputError(path, `is ${quoted(name)}, which has ${found}. ${remedy}`);
}

function countCategories(cells: Cells): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [row, text] of cells.texts.entries()) {
    if (text.length > csvLimits.charactersInCategory) {
      const rule = `a category has at most ${csvLimits.charactersInCategory} characters`;
      throw new InputError(cells.path, `is free text: ${placeOf(cells, row)}, but ${rule}`);
    }
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.size > csvLimits.categories) {
      const examples = [...counts.keys()].slice(0, 2);
      throw tooManyCategories(cells, examples, `over ${csvLimits.categories}`);
    }
  }
  // A column in which most values occur once holds names, dates or identifiers. With 20 values or
  // fewer it may just be a short table.
  if (counts.size > 20 && counts.size > cells.texts.length / 2) {
    throw tooManyCategories(cells, [...counts.keys()].slice(0, 2), String(counts.size));
  }
  return counts;
}

export function readCategoryColumn(cells: Cells, matchesCase: boolean, notes: string[]): Column {
  const tidy = (text: string) => text.normalize().replace(/\s+/g, " ");
  const keyOf = (text: string) => (matchesCase ? tidy(text) : tidy(text).toLowerCase());
  const spellings = [...countCategories(cells)]
    .sort((one, other) => other[1] - one[1])
    .map(([text]) => text);
  const commonest = new Map<string, string>();
  const respelt: string[] = [];
  for (const text of spellings) {
    const usual = commonest.get(keyOf(text)) ?? tidy(text);
    commonest.set(keyOf(text), usual);
    if (usual !== tidy(text)) {
      respelt.push(`${quoted(text)} counts as ${quoted(usual)}`);
    }
  }
  if (respelt.length > 0) {
    const rest = respelt.length > 1 ? `, and likewise ${counted(respelt.length - 1, "other")}` : "";
    notes.push(`Letter case is ignored in ${quoted(cells.name)}: ${respelt[0]}${rest}.`);
  }
  if (haveOneUnit(spellings)) {
    notes.push(`${quoted(cells.name)} is read as categories. ${unitAdvice}.`);
  }
  const categories = [...commonest.values()].sort(
    new Intl.Collator("en", { numeric: true }).compare,
  );
  const indices = new Map(categories.map((category, index) => [keyOf(category), index]));
  const codes = new Map(spellings.map((text) => [text, indices.get(keyOf(text)) ?? 0]));
  const values = Float64Array.from(cells.texts, (text) => codes.get(text) ?? 0);
  return { name: cells.name, values, categories };
}
