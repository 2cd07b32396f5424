import { type BoundReport, type BoundResult, toNumber } from "#package";

// A report's numbers as they are shown. One that rounding error alone could have made is 0.

const isInformation = (name: string) => /mutual/i.test(name);

export function termValue({ terms }: BoundReport, name: string): number {
  // No information here exceeds I, and a square root would magnify their rounding error.
  const isZero = isInformation(name) && terms[name] !== null && terms.mutual === 0;
  return isZero ? 0 : toNumber(terms[name]);
}

export function boundValue(report: BoundReport, { names, rhs }: BoundResult): number {
  const hasZeroFactor = names.some((name) => isInformation(name) && termValue(report, name) === 0);
  const value = toNumber(rhs);
  return hasZeroFactor && Number.isFinite(value) ? 0 : value;
}
