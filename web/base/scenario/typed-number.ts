export { numberOrNaN } from "#package";

export function isSampleSize(n: number): boolean {
  return Number.isInteger(n) && n >= 1;
}
