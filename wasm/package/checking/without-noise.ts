// `check` and `evaluate` as the page shows them: a value that is only rounding error is 0.
// A second pass over the scenario decides that, and is made only if some value is small enough.

import { loadCore, type WorkOptions } from "../core.ts";
import { compileFormula } from "../expressions/compile.ts";
import { sumExpression } from "../expressions/sum-expression.ts";
import type { Scenario } from "../spaces/registry.ts";
import type { Value } from "../support/value.ts";
import { valuesOf } from "./ask.ts";
import { type AssertionOutline, sharedOutlines, type TermOutline } from "./catalogue.ts";
import { type CheckOptions, check } from "./check.ts";
import { type Evaluation, evaluate } from "./evaluate.ts";
import { isNoise, sizeOf } from "./noise.ts";
import type { Assertion, Claim, QuantityName, Report, Term } from "./report.ts";

/** A value in a report, which may turn out to be rounding error. */
interface ShownValue {
  value: Value;
  /** An expression or a claim, of which the value is one side. */
  formula: string;
  side?: "left" | "right";
  setToZero(): void;
}

function isSmall({ value }: ShownValue, limit: number): boolean {
  return typeof value === "number" && value !== 0 && Math.abs(value) <= limit;
}

async function clearNoise(
  scenario: Scenario,
  candidates: ShownValue[],
  { signal }: WorkOptions,
): Promise<void> {
  if (candidates.length === 0) {
    return;
  }
  const core = await loadCore();
  // Two formulas for each value: the value itself, and its size if nothing cancelled.
  const formulas = candidates.flatMap(({ formula, side = "left" }) => {
    const compiled = compileFormula(core, formula);
    const expression = compiled[side] ?? compiled.left;
    return [expression, sizeOf(core, expression)].map((left) => ({
      ...compiled,
      left,
      right: undefined,
    }));
  });
  const found = await valuesOf(scenario, formulas, { signal });
  for (const [index, { value, setToZero }] of candidates.entries()) {
    const [own, size] = found.slice(2 * index);
    if (own && size && isNoise(Number(value), own.tolerance, size.left)) {
      setToZero();
    }
  }
}

export async function evaluateWithoutNoise(
  scenario: Scenario,
  texts: string[],
  options: WorkOptions = {},
): Promise<Evaluation[]> {
  const evaluations = await evaluate(scenario, texts, options);
  const candidates = evaluations.flatMap((evaluation, index) => {
    const { value, claim, tolerance } = evaluation;
    const formula = texts[index] ?? "";
    const sides: ShownValue[] = [
      { value, formula, setToZero: () => Object.assign(evaluation, { value: 0 }) },
    ];
    if (claim) {
      const setToZero = () => Object.assign(claim, { rhs: 0 });
      sides.push({ value: claim.rhs, formula, side: "right", setToZero });
    }
    return sides.filter((side) => isSmall(side, tolerance));
  });
  await clearNoise(scenario, candidates, options);
  return evaluations;
}

function termValue(term: Term): ShownValue {
  const setToZero = () => Object.assign(term, { value: 0, unscaled: 0 });
  return { value: term.unscaled, formula: term.name, setToZero };
}

function sideValue(claim: Claim, side: "lhs" | "rhs", terms: TermOutline[] = []): ShownValue {
  const setToZero = () => Object.assign(claim, { [side]: 0 });
  return { value: claim[side], formula: sumExpression(terms), setToZero };
}

function smallValuesIn(
  assertion: Assertion | undefined,
  outline: AssertionOutline | undefined,
  limit: number,
): ShownValue[] {
  return (assertion?.claims ?? []).flatMap((claim, index) => {
    const { left, right } = outline?.claims[index] ?? {};
    const values = [
      ...[...claim.leftTerms, ...claim.terms].map(termValue),
      sideValue(claim, "lhs", left),
      sideValue(claim, "rhs", right),
    ];
    return values.filter((value) => isSmall(value, limit + claim.tolerance));
  });
}

export async function checkWithoutNoise(
  scenario: Scenario,
  options: CheckOptions = {},
): Promise<Report> {
  const [report, outlines] = await Promise.all([check(scenario, options), sharedOutlines()]);
  const { quantities } = report;
  // Rounding errors are near 10⁻¹⁶ of the risks, so a value above 10⁻⁹ of them needs no second
  // pass. A wider limit would cost time, and change no result.
  const risks = [quantities.trainRisk, quantities.testRisk].filter(Number.isFinite).map(Number);
  const limit = 1e-9 * Math.max(1, ...risks.map(Math.abs));

  const candidates = (Object.keys(quantities) as QuantityName[])
    .map((name) => {
      const setToZero = () => Object.assign(quantities, { [name]: 0 });
      return { value: quantities[name], formula: name, setToZero } as ShownValue;
    })
    .filter((candidate) => isSmall(candidate, limit));
  for (const result of report.results) {
    const outline = outlines.find(({ id }) => id === result.id);
    candidates.push(
      ...smallValuesIn(result, outline?.corrected, limit),
      ...smallValuesIn(result.asPrinted, outline?.printed, limit),
    );
  }
  await clearNoise(scenario, candidates, options);
  return report;
}
