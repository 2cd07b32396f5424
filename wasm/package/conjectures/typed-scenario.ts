import type * as Bound from "#core/module.js";
import type { Core } from "../core.ts";
import type { Typed } from "../expressions/number.ts";
import type { Algorithm, DataLaw, FiniteScenario } from "../scenario/types.ts";

/** A scenario of the core as a person would type it, with fractions and no unused field. */
export function typedScenario(core: Core, found: Bound.FiniteScenario): FiniteScenario {
  const typed = (value: number): Typed =>
    value === Infinity ? "inf" : core.fractionText(value) || value;
  const list = (values: number[]) => values.map(typed);
  const table = (rows: number[][]) => rows.map(list);
  const { data, algorithm, gibbs, worstCase, focus } = found;

  const dataFields: Record<string, object> = {
    markov: { initial: list(data.initial), transition: table(data.transition) },
    mixture: { weights: list(data.weights), components: table(data.components) },
  };
  const ownGibbs = {
    ...(String(algorithm.reference) !== String(gibbs.reference) && {
      reference: list(algorithm.reference),
    }),
    ...(algorithm.lambda !== gibbs.lambda && { lambda: typed(algorithm.lambda) }),
  };
  const algorithmFields: Record<string, object> = {
    gibbs: ownGibbs,
    online: { ...ownGibbs, discount: typed(algorithm.discount) },
    constant: { p: list(algorithm.p) },
    table: { rows: table(algorithm.rows) },
  };

  return {
    version: 1,
    points: found.points,
    models: found.models,
    loss: table(found.loss),
    n: found.n,
    data: { kind: data.kind, ...(dataFields[data.kind] ?? { p: list(data.p) }) } as DataLaw,
    algorithm: {
      kind: algorithm.kind,
      ...algorithmFields[algorithm.kind],
      ...(algorithm.noise > 0 && { noise: typed(algorithm.noise) }),
    } as Algorithm,
    gibbs: {
      reference: list(gibbs.reference),
      lambda: typed(gibbs.lambda),
      ...(gibbs.dependsOnData && { dependsOnData: true }),
    },
    worstCase: {
      reference: list(worstCase.reference),
      beta: typed(worstCase.beta),
      ...(worstCase.dependsOnModel && { dependsOnModel: true }),
    },
    focus: {
      ...(focus.dataset.length > 0 && { dataset: focus.dataset }),
      model: focus.model,
      alpha: typed(focus.alpha),
      modelMeasures: table(focus.modelMeasures),
      pointMeasures: table(focus.pointMeasures),
    },
  };
}
