// The choices of a law's or an algorithm's form, which both spaces offer.

import { nothing } from "lit";
import type { Scenario } from "#package";
import type { ScenarioDocument } from "../../../base/scenario/document.ts";
import { earlierValue } from "../../../base/scenario/earlier.ts";
import { reading } from "../../../base/scenario/masses.ts";
import { checkbox } from "../../../base/ui/choices.ts";

interface Rule {
  kind: string;
  reference?: unknown;
  lambda?: unknown;
}

/** A kind that was chosen before comes back as it was left. A new one begins with `start`. */
export function chooseKind(
  document: ScenarioDocument,
  field: "data" | "algorithm",
  kind: string,
  start: () => unknown,
): void {
  const fits = (rule: Rule, { n }: Scenario) =>
    rule.kind === kind && (kind !== "table" || reading(n) === reading(document.scenario.n));
  document.attempt(field, () =>
    document.set(field, earlierValue(document, field, fits) ?? start()),
  );
}

function isTied({ reference, lambda }: Rule): boolean {
  return reference === undefined && lambda === undefined;
}

export function tieSwitch(document: ScenarioDocument): unknown {
  const { scenario, full } = document;
  const rule: Rule = full.algorithm;
  if (rule.kind !== "gibbs" && rule.kind !== "online") {
    return nothing;
  }
  const { reference, lambda, ...tied } = rule;
  // Untying changes no number, unless it takes back the tie that was just made.
  const untied = () =>
    earlierValue<Rule>(
      { scenario, past: document.past.slice(-1) },
      "algorithm",
      (earlier) => earlier.kind === rule.kind && !isTied(earlier),
    ) ?? { ...tied, reference: full.gibbs.reference, lambda: full.gibbs.lambda };
  return checkbox("Tie the algorithm's Q and λ to the theorems'", isTied(rule), (ties) =>
    document.set("algorithm", ties ? tied : untied()),
  );
}
