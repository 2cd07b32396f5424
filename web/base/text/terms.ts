import {
  type AssertionOutline,
  type ClaimOutline,
  describeMeasure,
  type TermKind,
  type TermOutline,
} from "#package";

/** The number of `--term-…` colours in theme.css. */
const paletteSize = 6;

export function seriesColour(index: number): string {
  return `var(--term-${index % paletteSize})`;
}

/** The one colour of a term in the formula, the figures and the tables. The left side is ink. */
export function termColour(claim: ClaimOutline, name: string): string {
  const index = claim.right.findIndex((term) => term.name === name);
  return index < 0 ? "var(--ink)" : seriesColour(index);
}

/** Whether a coefficient has λ or β in it. They are losses per nat. */
export function hasTemperature(scale: TermOutline["scale"]): boolean {
  return /lambda|beta/.test(scale);
}

/** Whether a term, with its coefficient, is information. */
export function isInNats({ isInformation, scale }: TermOutline): boolean {
  return isInformation ? scale === "1" : hasTemperature(scale);
}

export function isClaimInNats({ left, right }: ClaimOutline): boolean {
  return [...left, ...right].some(isInNats);
}

export const relationSigns = { "=": "=", "<=": "≤", ">=": "≥" };

const scaleLabels = {
  "1": "",
  lambda: "λ ",
  beta: "β ",
  "1/lambda": "(1/λ) ",
  "1/beta": "(1/β) ",
  "2*sigma^2/(m*n)": "(2σ²/mn) ",
};

// Labels for figures, whose exported SVG cannot hold MathML. Subscripts are marked as in `P_{Θ}`.

const quantityLabels: Record<string, string> = {
  trainRisk: "training risk",
  testRisk: "test risk",
  degreesOfFreedom: "df",
  squaredBias: "bias²",
  mutual: "I",
  lautum: "L",
  pointMutual: "I_{1}",
  pointLautum: "L_{1}",
};

const measureLabels: Record<string, string> = {
  W: "P_{Θ|z}",
  PTheta: "P_{Θ}",
  V: "P_{Z|θ}",
  PZ: "P_{Z}",
  PS: "P_{S}",
  P1: "P_{1}",
  P2: "P_{2}",
  Mix: "P_{α}",
  Flat: "μ",
};

/** For a term that has a name of its own, such as `gen` or `mutual`. */
export function quantityLabel(name: string): string {
  return quantityLabels[name] ?? name;
}

export function measureLabel(name: string): string {
  const measure = describeMeasure(name);
  if (!measure?.isTilt) {
    return measureLabels[name] ?? name;
  }
  const tilt = measure.isOnModels ? "Gibbs" : "worst case";
  return measure.source === "reference" ? tilt : `${tilt} on ${measureLabel(measure.reference)}`;
}

/** A prime marks what is conditioned on a second, independent draw. */
function termLabel({ name, kind, measures }: TermOutline): string {
  const [a, b, c] = measures.map((measure) => measureLabel(measure.name));
  const labels: Partial<Record<TermKind, string>> = {
    risk: `R(${a})`,
    gap: `G(${a}, ${b})`,
    divergence: `D(${a} ‖ ${b})`,
    logRatio: `∫ log(${a} / ${b}) d${c}`,
    entropy: `H(${a})`,
    logPartition: `log-partition on ${a}`,
    crossRisk: `R′(${a})`,
    crossDivergence: `D(${a} ‖ ${b}′)`,
    datasetRisk: `R(${a}), whole datasets`,
    crossDatasetRisk: `R′(${a}), whole datasets`,
  };
  return quantityLabels[name] ?? labels[kind] ?? name;
}

/** With its sign and coefficient. */
export function summandLabel(term: TermOutline): string {
  return `${term.sign < 0 ? "− " : ""}${scaleLabels[term.scale]}${termLabel(term)}`;
}

/** A term as it stands at this place of a sum: after the first, a positive one gets its "+". */
export function labelInSum(term: TermOutline, index: number): string {
  return (index > 0 && term.sign > 0 ? "+ " : "") + summandLabel(term);
}

/** The terms of every claim of a statement, each claim's left side first. */
export function termsOf({ claims }: AssertionOutline): TermOutline[] {
  return claims.flatMap(({ left, right }) => [...left, ...right]);
}
