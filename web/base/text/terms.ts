import type { AssertionOutline, ClaimOutline, TermOutline } from "#package";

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

/** Whether a term, with its coefficient, is information. λ and β are losses per nat. */
export function isInNats({ isInformation, scale }: TermOutline): boolean {
  return isInformation ? scale === "1" : scale !== "1";
}

export function isClaimInNats({ left, right }: ClaimOutline): boolean {
  return [...left, ...right].some(isInNats);
}

export const relationSigns = { "=": "=", "<=": "≤", ">=": "≥" };

const scaleLabels = { "1": "", lambda: "λ ", beta: "β ", "1/lambda": "(1/λ) ", "1/beta": "(1/β) " };

const plainLabels: Record<string, string> = {
  trainRisk: "training risk",
  testRisk: "test risk",
  mutual: "I",
  lautum: "L",
  pointMutual: "I_{1}",
  pointLautum: "L_{1}",
  W: "P_{Θ|z}",
  PTheta: "P_{Θ}",
  V: "P_{Z|θ}",
  PZ: "P_{Z}",
  PS: "P_{S}",
  P1: "P_{1}",
  P2: "P_{2}",
  Mix: "P_{α}",
  Flat: "μ",
  Worst: "worst case",
};

/** A short label for a measure's name, with subscripts marked as in `P_{Θ}` for `svgLabel`. */
export function measureLabel(name: string): string {
  const [, tilt, reference] = name.match(/^(Gibbs|Worst)(.+)$/) ?? [];
  if (tilt && reference) {
    return `${measureLabel(tilt)} on ${measureLabel(reference)}`;
  }
  return plainLabels[name] ?? name;
}

/** The same for a term's name. Figures use these, because exported SVG cannot hold MathML.
 * A prime marks what is conditioned on a second, independent draw. */
export function termLabel(name: string): string {
  const [kind = "", ...measures] = name.replace(/^at(Dataset|Model)_/, "").split("_");
  const [a, b, c] = measures.map(measureLabel);
  const labels: Record<string, string> = {
    R: `R(${a})`,
    gap: `G(${a}, ${b})`,
    D: `D(${a} ‖ ${b})`,
    log: `∫ log(${a} / ${b}) d${c}`,
    H: `H(${a})`,
    logZ: `log-partition on ${a}`,
    crossR: `R′(${a})`,
    crossD: `D(${a} ‖ ${b}′)`,
    datasetR: `R(${a}), whole datasets`,
    crossDatasetR: `R′(${a}), whole datasets`,
  };
  return labels[kind] ?? plainLabels[name] ?? name;
}

/** With its sign and coefficient. */
export function summandLabel({ name, sign, scale }: TermOutline): string {
  return `${sign < 0 ? "− " : ""}${scaleLabels[scale]}${termLabel(name)}`;
}

/** A term as it stands at this place of a sum: after the first, a positive one gets its "+". */
export function labelInSum(term: TermOutline, index: number): string {
  return (index > 0 && term.sign > 0 ? "+ " : "") + summandLabel(term);
}

/** The terms of every claim of a statement, each claim's left side first. */
export function termsOf({ claims }: AssertionOutline): TermOutline[] {
  return claims.flatMap(({ left, right }) => [...left, ...right]);
}

export { termLabel as quantityLabel };
