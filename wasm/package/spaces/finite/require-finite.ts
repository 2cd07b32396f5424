import type * as Bound from "#core/module.js";
import type { Core } from "../../core.ts";
import { readScenario } from "../../scenario/read.ts";
import { InputError } from "../../support/errors.ts";
import type { Scenario } from "../registry.ts";
import { bindFinite } from "./bind.ts";
import { isFiniteScenario } from "./scenario.ts";

/** For the functions that only a finite space has: checks the shape, then reads the numbers. */
export function requireFinite(core: Core, input: Scenario): Bound.FiniteScenario {
  const scenario = readScenario(input);
  if (!isFiniteScenario(scenario)) {
    throw new InputError("space", `is “${scenario.space}”, but this needs a finite scenario`);
  }
  return bindFinite(core, scenario);
}
