import type * as Bound from "#core/module.js";
import type { Core } from "../core.ts";
import { readScenario } from "../scenario/schema.ts";
import type { Scenario } from "../scenario/types.ts";
import { bindFinite } from "./finite/bind.ts";
import { bindGaussian } from "./gaussian/bind.ts";

/** The core's space for a scenario, set to answer a question. It is a job for `runJob`. */
export function openSpace(core: Core, input: Scenario, question: Bound.Question): Bound.Space {
  const scenario = readScenario(input);
  return scenario.space === "gaussian"
    ? core.gaussianSpace(bindGaussian(scenario), question)
    : core.finiteSpace(bindFinite(core, scenario), question);
}
