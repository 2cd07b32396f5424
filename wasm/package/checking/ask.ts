import type * as Bound from "#core/module.js";
import { type Core, runJob, type WorkOptions } from "../core.ts";
import { readScenario } from "../scenario/read.ts";
import { type Scenario, spaceOf } from "../spaces/registry.ts";

/** Checks the scenario's shape, and starts the core's job that answers the question. */
export function openSpace(core: Core, input: Scenario, question: Bound.Question): Bound.Space {
  const scenario = readScenario(input);
  return spaceOf(scenario).open(core, scenario, question);
}

/** Evaluates compiled formulas in one pass over the scenario. */
export function valuesOf(
  scenario: Scenario,
  formulas: Bound.Formula[],
  options: WorkOptions,
): Promise<Bound.FormulaValue[]> {
  return runJob(
    (core) => openSpace(core, scenario, { wantsReport: false, results: [], formulas }),
    (space) => space.values(formulas),
    options,
  );
}
