import type * as Bound from "#core/module.js";
import { callCore } from "../../core.ts";
import { readNumber, readNumbers, type Typed } from "../../expressions/number.ts";
import { toValue, type Value } from "../../support/value.ts";

/** The solution of one of the slides' constrained problems. */
export interface Optimum {
  /**
   * - `tilted`: the bound is inside `range`, and one Gibbs or worst-case measure meets it exactly.
   * - `reference`: the limit of infinite temperature, which is the normalised reference.
   * - `extreme`: the limit of zero temperature, which is the reference restricted to the best
   *   cells. It is optimal, but not always uniquely.
   * - `infeasible`: no measure meets the bound.
   */
  regime: "tilted" | "reference" | "extreme" | "infeasible";
  /** λ or β: `"inf"` and 0 in the two limits, and `null` for an infeasible problem. */
  temperature: Value;
  masses: number[] | null;
  risk: Value;
  /** From the reference, in nats. */
  divergence: Value;
  /** The bounds strictly between which a temperature exists. */
  range: [Value, Value];
}

function toOptimum(found: Bound.Optimum): Optimum {
  return {
    regime: found.regime,
    temperature: toValue(found.temperature),
    masses: found.masses.length > 0 ? found.masses : null,
    risk: toValue(found.risk),
    divergence: toValue(found.divergence),
    range: [toValue(found.lowestBound), toValue(found.highestBound)],
  };
}

/** Problem 1a: the least risk with D(P ‖ reference) ≤ γ. The reference need not sum to 1. */
export function minimiseRisk(risks: Typed[], reference: Typed[], gamma: Typed): Promise<Optimum> {
  return callCore((core) =>
    core.minimiseRisk(
      readNumbers(risks, "risks"),
      readNumbers(reference, "reference"),
      readNumber(gamma, "gamma"),
    ),
  ).then(toOptimum);
}

/** Problem 1b: the least D(P ‖ reference) with a risk of ξ at most. */
export function minimiseDivergence(
  risks: Typed[],
  reference: Typed[],
  xi: Typed,
): Promise<Optimum> {
  return callCore((core) =>
    core.minimiseDivergence(
      readNumbers(risks, "risks"),
      readNumbers(reference, "reference"),
      readNumber(xi, "xi"),
    ),
  ).then(toOptimum);
}

/** Problem 2 in a neighbourhood: the greatest expected loss with D(P ‖ reference) ≤ γ. */
export function maximiseLoss(losses: Typed[], reference: Typed[], gamma: Typed): Promise<Optimum> {
  return callCore((core) =>
    core.maximiseLoss(
      readNumbers(losses, "losses"),
      readNumbers(reference, "reference"),
      readNumber(gamma, "gamma"),
    ),
  ).then(toOptimum);
}
