import { InputError, quoted } from "../support/errors.ts";
import { firstRows, spaceRuns, usualWidth } from "./rows.ts";
import { csvLimits } from "./text.ts";

/** In order of preference: where two cut evenly, the comma is the likelier to be in the cells. */
const punctuation = ["\t", ";", "|", ","];

const separatorNames: Record<string, string> = {
  "\t": "tabs",
  ";": "semicolons",
  "|": "bars",
  ",": "commas",
  " ": "single spaces",
  spaces: "spaces",
  "double-spaces": "two or more spaces",
};

export function separatorInWords(separator: string): string {
  return separatorNames[separator] ?? quoted(separator);
}

export function readSeparator(given: string): string {
  const separator = /^(?:tab|\\t)$/i.test(given) ? "\t" : given;
  const isCharacter = separator.length === 1 && !/["\r\n\uFEFF]/.test(separator);
  if (!isCharacter && !spaceRuns.has(separator)) {
    const rule =
      "must be tab, spaces, double-spaces or one character, and not a quotation mark or a line end";
    throw new InputError("separator", `is ${quoted(given)}, but ${rule}`);
  }
  return separator;
}

interface Trial {
  separator: string;
  /** Higher for a separator that cuts more rows to the same width. */
  score: number;
}

function bestOf(trials: Trial[]): Trial {
  return trials.reduce((best, trial) => (trial.score > best.score ? trial : best));
}

function tryPunctuation(text: string, separator: string): Trial {
  const { rows, fault } = firstRows(text, separator);
  const { count } = usualWidth(rows);
  // Decimal commas cut rows evenly too, so any other separator that is on every row counts double.
  const isOnEveryRow = rows.length > 1 && rows.every(({ width }) => width > 1);
  return { separator, score: count + (isOnEveryRow && !fault && separator !== "," ? count : 0) };
}

/** Prose has spaces too, so they must cut most rows evenly to count at all. */
function trySpaces(text: string, separator: string): Trial {
  const { rows } = firstRows(text, separator);
  const { count } = usualWidth(rows);
  return { separator, score: count >= 2 && count > rows.length / 2 ? count : 0 };
}

/** The separator that cuts the first rows most evenly. */
export function guessSeparator(text: string): string {
  const mark = bestOf(punctuation.map((separator) => tryPunctuation(text, separator)));
  const start = text.slice(0, csvLimits.charactersInRow);
  const outsideCells = start.replace(/"[^"\n]*"|^#.*|\d,\d/gm, "x");
  if (mark.score > 0 && outsideCells.includes(mark.separator)) {
    return mark.separator;
  }
  // Between single spaces a cell can be empty, so they go first unless the text is padded.
  const isPadded = /^ | {2}/m.test(outsideCells);
  const kinds = isPadded ? [...spaceRuns.keys(), " "] : [" "];
  const best = bestOf([mark, ...kinds.map((separator) => trySpaces(text, separator))]);
  return best.score > 0 ? best.separator : ",";
}
