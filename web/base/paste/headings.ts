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
  /^(?:loss(?:es)?|costs?|(?:data ?)?points?|outcomes?|models?|names?|labels?|id|index|theta|[#ℓθ]|L(?=\())(?: table| matrix| function| ?\(.*\)|:)?$/i;
/** These are usual in the corner too, but could also name a model. */
const likelyCornerWord = /^(?:z|data|class|state|threshold|parameter|risk|error)$/i;
const twoSides = /\\|^(?:points?|z|x|from) ?\/ ?\p{L}/iu;

/** As in 1,000 or 9.1×10−1. Its cell will ask which of two numbers was meant. */
const ambiguousNumber = /^[-−]?\d+[.,·]\d+(?: ?[×x·*] ?10[-−]?\d+)?$/;

function isValue(cell: string): boolean {
  return isNumber(cell) || ambiguousNumber.test(cell);
}

/** An empty cell or “n/a” is a value that is lacking, and so no sign of a heading. */
export function isWord(cell = ""): boolean {
  return !isValue(cell) && !isMissing(cell) && !isMissingNumber(cell);
}

export function areMostlyWords(cells: string[]): boolean {
  return cells.filter(isWord).length > cells.filter(isValue).length;
}

function isSeries(cells: string[]): boolean {
  return cells.length > 2 && isEvenlySpaced(cells.map(numberOrNaN));
}

/** Whether the cells are 1, 2, 3 and so on. */
export function areNumbered(cells: string[]): boolean {
  return cells.every((cell, index) => numberOrNaN(cell) === index + 1);
}

function areSorted(cells: string[]): boolean {
  const numbers = cells.map(numberOrNaN);
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] as number));
  const isRising = steps.length > 0 && steps.every((step) => step > 0);
  // Two falling numbers, such as 1 and 0, are far more often losses.
  return isRising || (steps.length > 1 && steps.every((step) => step < 0));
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
  const isLikelyCorner = likelyCornerWord.test(corner);
  if (hasTopWords) {
    const isNumbered = areNumbered(side);
    const doubtful = isLikelyCorner || isNumbered || isSeries(side) ? "column" : undefined;
    return { inFirstRow: true, inFirstColumn: isNumbered && side.length > 2, doubtful };
  }
  if (hasSideWords) {
    const doubtful = isLikelyCorner || top.some(isWord) || areSorted(top) ? "row" : undefined;
    return { inFirstRow: isLikelyCorner && areSorted(top), inFirstColumn: true, doubtful };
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
