import { loadCore, type WorkOptions } from "../core.ts";
import { compileFormula } from "../expressions/compile.ts";
import type { Relation } from "../expressions/syntax.ts";
import type { Scenario } from "../spaces/registry.ts";
import { toValue, type Value } from "../support/value.ts";
import { valuesOf } from "./ask.ts";
import type { Verdict } from "./report.ts";

export interface Evaluation {
  /** The value of an expression, or of a claim's left side. */
  value: Value;
  /** For a claim only. */
  claim?: { verdict: Verdict; relation: Relation; rhs: Value };
  /** A bound on the rounding error of the value, or of the difference of a claim's sides. */
  tolerance: number;
  /** Why the formula is not computed. */
  reason?: string;
}

/**
 * Evaluates expressions and claims over named terms, such as `lambda * (mutual + lautum)` or
 * `gen >= 0`, in one pass over the scenario. See docs/expressions.md.
 */
export async function evaluate(
  scenario: Scenario,
  texts: string[],
  options: WorkOptions = {},
): Promise<Evaluation[]> {
  const core = await loadCore();
  const formulas = texts.map((text) => compileFormula(core, text));
  const values = await valuesOf(scenario, formulas, options);
  return values.map(({ left, right, tolerance, verdict, reason }, index) => {
    const formula = formulas[index];
    return {
      value: toValue(left),
      ...(formula?.right && {
        claim: { verdict, relation: formula.relation, rhs: toValue(right) },
      }),
      tolerance,
      ...(reason && { reason }),
    };
  });
}
