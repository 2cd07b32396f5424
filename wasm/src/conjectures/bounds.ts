import type * as Bound from "#core/module.js";
import { type Core, loadCore, runJob, type WorkOptions } from "../core.ts";
import type { Hypothesis, Verdict } from "../report.ts";
import { bindFinite } from "../scenario/finite.ts";
import { bindGaussian } from "../scenario/gaussian.ts";
import { readScenario } from "../scenario/schema.ts";
import type { Scenario } from "../scenario/types.ts";
import { toValue, type Value } from "../value.ts";

export interface BoundResult {
  id: string;
  /** The inequality, as text that `evaluate` and `refute` read. */
  claim: string;
  verdict: Verdict;
  /** The verdict if the hypotheses are ignored. */
  regardless: Verdict;
  hypotheses: Hypothesis[];
  /** gen, or its absolute value. */
  lhs: Value;
  /** The bound. */
  rhs: Value;
  tolerance: number;
  /** Why the bound is not computed. */
  reason?: string;
}

export interface BoundReport {
  version: 1;
  gen: Value;
  bounds: BoundResult[];
}

function openBounds(core: Core, input: Scenario): Bound.Space {
  const scenario = readScenario(input);
  return scenario.space === "gaussian"
    ? core.gaussianBounds(bindGaussian(scenario))
    : core.finiteBounds(bindFinite(core, scenario));
}

function joinBound(outline: Bound.BoundOutline, found: Bound.BoundCheck): BoundResult {
  const { left, right, tolerance, verdict, reason } = found.sides;
  return {
    id: outline.id,
    claim: outline.claim,
    verdict: found.verdict,
    regardless: verdict,
    hypotheses: outline.hypotheses.map(({ name, text, tex }, index) => {
      const { met, witness } = found.hypotheses[index] as Bound.Judgement;
      return { name, text, tex, met, witness: witness || null };
    }),
    lhs: toValue(left),
    rhs: toValue(right),
    tolerance,
    ...(reason && { reason }),
  };
}

/** Computes the classical bounds on gen, and judges their hypotheses. See docs/bounds.md. */
export async function checkBounds(
  scenario: Scenario,
  options: WorkOptions = {},
): Promise<BoundReport> {
  const core = await loadCore();
  const { gen, checks } = await runJob(
    () => openBounds(core, scenario),
    (space) => ({ gen: core.genOf(space), checks: core.checkBounds(space) }),
    options,
  );
  const bounds = core
    .boundOutlines()
    .map((outline, index) => joinBound(outline, checks[index] as Bound.BoundCheck));
  return { version: 1, gen: toValue(gen), bounds };
}
