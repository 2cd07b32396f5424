// A claim on the workbench can start from a result or from a bound. This file hides which it is.

import { type Hypothesis, type Scenario, titleOf, type WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { Options } from "../../base/ui/choices.ts";
import { boundIds } from "../bounds/descriptions.ts";
import { boundsDocument } from "../bounds/document.ts";
import { documentFor } from "../workspace/workspace.ts";

/** The bounds, and the results that are relations between terms. */
export async function startingPoints(): Promise<Options> {
  const sums = (await engine.catalogue()).filter(({ corrected }) => corrected.claims.length > 0);
  return [...sums.map(({ id }) => id), ...boundIds].map((id) => [id, titleOf(id)]);
}

export function pageAddressOf(id: string): string {
  return boundIds.includes(id) ? "#/bounds" : `#/${id}`;
}

/** The example on which a result or bound is shown on its own page. */
export function exampleOf(id: string): Scenario {
  return (boundIds.includes(id) ? boundsDocument() : documentFor(id)).scenario;
}

/** The first hypothesis that a scenario breaks, among those that one of the claims needs. */
export async function unmetHypothesis(
  id: string,
  claim: number,
  scenario: Scenario,
  options: WorkOptions,
): Promise<Hypothesis | undefined> {
  const checked = boundIds.includes(id)
    ? (await engine.checkBounds(scenario, options)).bounds.find((bound) => bound.id === id)
    : (await engine.check(scenario, { results: [id], ...options })).results[0];
  return checked?.hypotheses.find((each) => !each.met && (each.claim ?? claim) === claim);
}
