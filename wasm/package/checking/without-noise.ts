// `check` and `evaluate` as the page shows them: a value that is only rounding error is 0.
// A second pass over the scenario decides that, and is made only if some value is small enough.

import { loadCore, type WorkOptions } from "../core.ts";
import { compileFormula } from "../expressions/compile.ts";
import { sumExpression } from "../expressions/sum-expression.ts";
import type { Scenario } from "../spaces/registry.ts";
import type { Value } from "../support/value.ts";
import { valuesOf } from "./ask.ts";
import { sharedOutlines, type TermOutline } from "./catalogue.ts";
import { type CheckOptions, check } from "./check.ts";
import { type Evaluation, evaluate } from "./evaluate.ts";
import { isNoise, sizeOf } from "./noise.ts";
import type { Claim, QuantityName, Report, Term } from "./report.ts";

/** A value that may be rounding error. */
interface Suspect {
  value: Value;
  /** An expression or a claim, of which the value is one side. */
  formula: string;
  side?: "left" | "right";
  setToZero(): void;
}

function isSmall({ value }: Suspect, limit: number): boolean {
  return typeof value === "number" && value !== 0 && Math.abs(value) <= limit;
}

async function clearNoise(
  scenario: Scenario,
  suspects: Suspect[],
  { signal }: WorkOptions,
): Promise<void> {
  if (suspects.length === 0) {
    return;
  }
  const core = await loadCore();
  const formulas = suspects.flatMap(({ formula, side = "left" }) => {
    const compiled = compileFormula(core, formula);
    const expression = compiled[side] ?? compiled.left;
    return [expression, sizeOf(expression)].map((left) => ({
      ...compiled,
      left,
      right: undefined,
    }));
  });
  const found = await valuesOf(scenario, formulas, { signal });
  for (const [index, { value, setToZero }] of suspects.entries()) {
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
  const suspects = evaluations.flatMap((evaluation, index) => {
    const { value, claim, tolerance } = evaluation;
    const formula = texts[index] ?? "";
    const sides: Suspect[] = [
      { value, formula, setToZero: () => Object.assign(evaluation, { value: 0 }) },
    ];
    if (claim) {
      const setToZero = () => Object.assign(claim, { rhs: 0 });
      sides.push({ value: claim.rhs, formula, side: "right", setToZero });
    }
    return sides.filter((side) => isSmall(side, tolerance));
  });
  await clearNoise(scenario, suspects, options);
  return evaluations;
}

function suspectTerm(term: Term): Suspect {
  const setToZero = () => Object.assign(term, { value: 0, unscaled: 0 });
  return { value: term.unscaled, formula: term.name, setToZero };
}

function suspectSide(claim: Claim, side: "lhs" | "rhs", terms: TermOutline[] = []): Suspect {
  const setToZero = () => Object.assign(claim, { [side]: 0 });
  return { value: claim[side], formula: sumExpression(terms), setToZero };
}

export async function checkWithoutNoise(
  scenario: Scenario,
  options: CheckOptions = {},
): Promise<Report> {
  const [report, outlines] = await Promise.all([check(scenario, options), sharedOutlines()]);
  const { quantities } = report;
  // Generous: it only spares the second pass where no value could be rounding error.
  const risks = [quantities.trainRisk, quantities.testRisk].filter(Number.isFinite).map(Number);
  const limit = 1e-9 * Math.max(1, ...risks.map(Math.abs));

  const suspects = (Object.keys(quantities) as QuantityName[])
    .map((name) => {
      const setToZero = () => Object.assign(quantities, { [name]: 0 });
      return { value: quantities[name], formula: name, setToZero } as Suspect;
    })
    .filter((suspect) => isSmall(suspect, limit));
  for (const result of report.results) {
    const outline = outlines.find(({ id }) => id === result.id);
    const forms = [
      [result, outline?.corrected],
      [result.asPrinted, outline?.printed],
    ] as const;
    for (const [assertion, form] of forms) {
      for (const [index, claim] of assertion?.claims.entries() ?? []) {
        const values = [
          ...[...claim.leftTerms, ...claim.terms].map(suspectTerm),
          suspectSide(claim, "lhs", form?.claims[index]?.left),
          suspectSide(claim, "rhs", form?.claims[index]?.right),
        ];
        suspects.push(...values.filter((suspect) => isSmall(suspect, limit + claim.tolerance)));
      }
    }
  }
  await clearNoise(scenario, suspects, options);
  return report;
}
