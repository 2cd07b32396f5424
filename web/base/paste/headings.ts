import { isEvenlySpaced, isMissing, isMissingNumber } from "#package";
import { numberOrNaN } from "../scenario/typed-number.ts";
import { isNumber } from "./rows.ts";

// Whether the first row and the first column of a pasted table are headings or values.

export interface Headings {
  inFirstRow: boolean;
  inFirstColumn: boolean;
}

export interface HeadingsGuess extends Headings {
  /** The side whose cells could as well be read the other way. */
  doubtful?: "row" | "column";
}

/** What people write in the corner of a table: a word for its contents, or one for each side. */
const cornerWord =
  /^(?:loss(?:es)?|costs?|(?:data ?)?points?|models?|names?|labels?|id|index|theta|[#ℓθ])(?: table| ?\(.*\)|:)?$/i;
const twoSides = /\\|^(?:points?|z|x|from) ?\/ ?\p{L}/iu;

/** An empty cell or “n/a” is a value that is lacking, and so no sign of a heading. */
export function isWord(cell = ""): boolean {
  return !isNumber(cell) && !isMissing(cell) && !isMissingNumber(cell);
}

export function areMostlyWords(cells: string[]): boolean {
  return cells.filter(isWord).length > cells.filter((cell) => isNumber(cell)).length;
}

function isSeries(cells: string[]): boolean {
  return cells.length > 2 && isEvenlySpaced(cells.map(numberOrNaN));
}

export function guessHeadings(rows: string[][]): HeadingsGuess {
  const [[corner = "", ...top] = [], ...below] = rows;
  const side = below.map(([cell = ""]) => cell);
  if (top.length === 0 || side.length === 0) {
    const isNamed = isWord(corner);
    return { inFirstRow: isNamed && side.length > 0, inFirstColumn: isNamed && top.length > 0 };
  }
  const hasSideWords = areMostlyWords(side);
  // Over a column of numbers, a word in the corner counts as one of the headings.
  const hasTopWords = areMostlyWords(hasSideWords ? top : [corner, ...top]);
  const isCornerWord = isWord(corner) && (cornerWord.test(corner) || twoSides.test(corner));
  if (isCornerWord || (hasTopWords && hasSideWords)) {
    return { inFirstRow: true, inFirstColumn: true };
  }
  if (corner === "") {
    // With only numbers around it, the corner may be a value that was left out.
    const doubtful = hasTopWords || hasSideWords ? undefined : "row";
    return { inFirstRow: true, inFirstColumn: true, doubtful };
  }
  if (hasTopWords) {
    const isNumbered = side.every((cell, index) => numberOrNaN(cell) === index + 1);
    const doubtful = isNumbered || isSeries(side) ? "column" : undefined;
    return { inFirstRow: true, inFirstColumn: isNumbered && side.length > 2, doubtful };
  }
  if (hasSideWords) {
    const isRising = top.every(
      (cell, at) => at === 0 || numberOrNaN(cell) > numberOrNaN(top[at - 1]),
    );
    const mayBeNames = top.some(isWord) || (isRising && top.length > 1);
    return { inFirstRow: false, inFirstColumn: true, doubtful: mayBeNames ? "row" : undefined };
  }
  if (isWord(corner)) {
    return { inFirstRow: true, inFirstColumn: true, doubtful: "row" };
  }
  const plain = { inFirstRow: false, inFirstColumn: false };
  if (isSeries([corner, ...side])) {
    return { ...plain, doubtful: "column" };
  }
  return { ...plain, doubtful: isSeries([corner, ...top]) ? "row" : undefined };
}
