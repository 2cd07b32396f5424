import { callCore } from "../core.ts";
import type { Scenario } from "../spaces/registry.ts";
import { openSpace } from "./ask.ts";

/** Rejects with an `InputError` if a field is bad or the scenario is too large. It sums nothing. */
export function validate(scenario: Scenario): Promise<void> {
  const question = { wantsReport: false, results: [], formulas: [] };
  // The core returns no space for a bad scenario.
  return callCore((core) => openSpace(core, scenario, question)?.delete());
}
