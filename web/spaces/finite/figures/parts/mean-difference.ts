import {
  type Claim,
  type ClaimOutline,
  type MeasureOutline,
  type TermOutline,
  toNumber,
} from "#package";
import { labelInSum, termColour } from "../../../../base/text/terms.ts";

/** Two terms of a claim that are the means of a log-likelihood ratio under two laws. */
export interface MeanPair {
  joint: TermOutline;
  product: TermOutline;
}

function comesFrom(measure: MeasureOutline | undefined, source: MeasureOutline["source"]): boolean {
  return measure?.source === source && !measure.isTilt;
}

/** The measures of such a term are its numerator, its denominator, and the law of its mean. */
export function meanPairsIn({ right }: ClaimOutline): MeanPair[] {
  const means = right.filter(({ kind }) => kind === "logRatio");
  const jointMeans = means.filter(({ measures }) => comesFrom(measures[2], "kernel"));
  const productMeans = means.filter(({ measures }) => comesFrom(measures[2], "marginal"));
  return jointMeans.flatMap((joint) => {
    const [numerator, denominator] = joint.measures;
    const opposite = productMeans.filter(
      ({ sign, measures }) => sign === -joint.sign && measures[1]?.name === denominator?.name,
    );
    const product =
      opposite.find(({ measures }) => measures[0]?.name === numerator?.name) ??
      // As printed, Corollary 13 takes its second mean of another ratio, that of the marginal.
      opposite.find(({ measures }) => comesFrom(measures[0], "marginal"));
    return product ? [{ joint, product }] : [];
  });
}

/** A claim solved for the difference of the two means. */
export interface MeanDifference {
  /** The difference with its coefficient, and the terms that the claim sets against it. */
  difference: { label: string; value: number };
  rest: { label: string; value: number };
  relation: string;
  /** Which mean the difference starts from. */
  subtracted: keyof MeanPair;
  colours: Record<keyof MeanPair, string>;
}

const coefficients: Record<string, string> = { lambda: "λ", beta: "β" };

function relationOf({ relation, regardless }: Claim): string {
  if (regardless !== "holds" && regardless !== "fails") {
    return "against";
  }
  // The claim's sides change places, so an inequality turns round.
  const signs = {
    "=": { holds: "=", fails: "≠" },
    "<=": { holds: "≥", fails: "<" },
    ">=": { holds: "≤", fails: ">" },
  };
  return signs[relation][regardless];
}

export function meanDifferenceOf(
  outline: ClaimOutline,
  claim: Claim,
  { joint, product }: MeanPair,
): MeanDifference {
  const values = claim.terms.map(({ value }) => toNumber(value));
  const right = outline.right.map((term, index) => ({ term, value: values[index] ?? Number.NaN }));
  const isMean = ({ term }: { term: TermOutline }) => term === joint || term === product;
  const total = (parts: typeof right) => parts.reduce((sum, { value }) => sum + value, 0);
  const others = right.filter((part) => !isMean(part));
  const restTerms = [...outline.left, ...others.map(({ term }) => ({ ...term, sign: -term.sign }))];
  const restLabel = restTerms.map(labelInSum).join(" ");
  const means = joint.sign > 0 ? "joint mean − product mean" : "product mean − joint mean";
  const lhs = toNumber(claim.lhs);
  const coefficient = coefficients[joint.scale];
  const rounded = (value: number) => (Math.abs(value) <= claim.tolerance ? 0 : value);
  return {
    difference: {
      label: coefficient ? `${coefficient} × (${means})` : means,
      value: rounded(total(right.filter(isMean))),
    },
    rest: { label: restLabel, value: others.length > 0 ? rounded(lhs - total(others)) : lhs },
    relation: relationOf(claim),
    subtracted: joint.sign > 0 ? "product" : "joint",
    colours: { joint: termColour(outline, joint.name), product: termColour(outline, product.name) },
  };
}
