// What a result is about, read from the facts that the core gives with each term.

import type { MeasureOutline, Scope } from "#package";
import type { Subject } from "../../base/figure/figure.ts";
import { termsOf } from "../../base/text/terms.ts";

/** The measures in a result's terms, each once, in the order in which they appear. */
export function measuresIn({ outline }: Subject): MeasureOutline[] {
  // Lautum information lists its measures as mutual information does, so that legends agree.
  const measures = termsOf(outline.corrected).flatMap(({ name, measures }) =>
    name === "lautum" || name === "pointLautum" ? measures.toReversed() : measures,
  );
  return [...new Map(measures.map((measure) => [measure.name, measure])).values()];
}

/** Whether a result is about one dataset, one model, or an average over either. */
export function scopeOf({ outline: { corrected } }: Subject): Scope {
  if (corrected.conclusion) {
    return corrected.conclusion.scope;
  }
  // gen and the two risks average over datasets, but stand in results of either half of the paper.
  return termsOf(corrected).find(({ scope }) => scope !== "overDatasets")?.scope ?? "overDatasets";
}

/** Whether its measures are on the models. If not, they are on the points. */
export function isOnModels(subject: Subject): boolean {
  return ["overDatasets", "atDataset"].includes(scopeOf(subject));
}

export function isAveraged(subject: Subject): boolean {
  return ["overDatasets", "overModels"].includes(scopeOf(subject));
}

/** The first Gibbs or worst-case measure that the result uses. */
export function tiltIn(subject: Subject): MeasureOutline | undefined {
  return measuresIn(subject).find((measure) => measure.isTilt);
}

/** Whether the statement depends on λ or β, by a coefficient or by a tilt. */
export function mentions(subject: Subject, parameter: "lambda" | "beta"): boolean {
  const hasCoefficient = termsOf(subject.outline.corrected).some(
    ({ scale }) => scale === parameter || scale === `1/${parameter}`,
  );
  const hasTilt = measuresIn(subject).some(
    (measure) => measure.isTilt && measure.isOnModels === (parameter === "lambda"),
  );
  return hasCoefficient || hasTilt;
}
