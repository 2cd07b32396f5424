import type * as Bound from "#core/module.js";
import { runJob, type WorkOptions } from "../../../core.ts";
import type { Scenario } from "../../registry.ts";
import type { Scope } from "../outcomes.ts";
import { requireFinite } from "../require-finite.ts";

export type Sample = Bound.Sample;
export type LogRatioLaws = Bound.LogRatioLaws;
export type BayesTables = Bound.BayesTables;
export type Positions = Bound.Positions;

/** Named measures at every dataset or model, or at typical ones where `rows` is too few for all. */
export function sampleOutcomes(
  scenario: Scenario,
  query: { scope: Scope; measures: string[]; rows: number; cells: number },
  options: WorkOptions = {},
): Promise<Sample> {
  return runJob(
    (core) => core.outcomeSample(requireFinite(core, scenario), query),
    (walk) => walk.sample(),
    options,
  );
}

/** The laws of the integrand of a term `log_a_b_c`, under the joint law and under the product. */
export function logRatioLaws(
  scenario: Scenario,
  { term, bars }: { term: string; bars: number },
  options: WorkOptions = {},
): Promise<LogRatioLaws> {
  return runJob(
    (core) => core.logRatioWalk(requireFinite(core, scenario), term, bars),
    (walk) => walk.laws(),
    options,
  );
}

/** The logarithms of likelihoods and density ratios, for the likeliest models and datasets. */
export function bayesTables(
  scenario: Scenario,
  { models, columns }: { models: number; columns: number },
  options: WorkOptions = {},
): Promise<BayesTables> {
  return runJob(
    (core) => core.bayesWalk(requireFinite(core, scenario), models, columns),
    (walk) => walk.tables(),
    options,
  );
}

/** The law of each position of the dataset, given each of the likeliest models. */
export function positionLaws(
  scenario: Scenario,
  { models, points }: { models: number; points: number },
  options: WorkOptions = {},
): Promise<Positions> {
  return runJob(
    (core) => core.positionWalk(requireFinite(core, scenario), models, points),
    (walk) => walk.positions(),
    options,
  );
}
