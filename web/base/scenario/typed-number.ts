import { readNumber, type Typed } from "#package";

/** The number that the reader typed, or NaN if the text cannot be read. */
export function numberOrNaN(typed: Typed | undefined): number {
  try {
    return readNumber(typed ?? "");
  } catch {
    return Number.NaN;
  }
}

export function isSampleSize(n: number): boolean {
  return Number.isInteger(n) && n >= 1;
}
