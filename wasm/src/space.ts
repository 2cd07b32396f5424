import type * as Bound from "#core/module.js";
import type { Core } from "./core.ts";
import { requireFinite } from "./scenario/finite.ts";
import type { Scenario } from "./scenario/types.ts";

/** The core's space for a scenario, set to answer a question. It is a job for `runJob`. */
export function openSpace(core: Core, scenario: Scenario, question: Bound.Question): Bound.Space {
  return core.finiteSpace(requireFinite(core, scenario), question);
}
