import { finiteDefaults } from "#core/facts.js";
import type { Typed } from "../../expressions/number.ts";
import type { FiniteScenario } from "./scenario.ts";

type Focus = NonNullable<FiniteScenario["focus"]>;

/** A finite scenario with its optional parts filled in. The focus dataset may stay open. */
export interface FullFiniteScenario extends FiniteScenario {
  points: string[];
  models: string[];
  gibbs: { reference: Typed[]; lambda: Typed; dependsOnData?: boolean };
  worstCase: { reference: Typed[]; beta: Typed; dependsOnModel?: boolean };
  focus: Required<Omit<Focus, "dataset">> & Pick<Focus, "dataset">;
}

export function uniform(count: number): Typed[] {
  return Array.from({ length: count }, () => (count === 1 ? 1 : `1/${count}`));
}

/** Masses in proportion to 1, 2, 3, … */
function rising(count: number): Typed[] {
  const total = (count * (count + 1)) / 2;
  return Array.from({ length: count }, (_, index) => `${index + 1}/${total}`);
}

function numbered(stem: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${stem} ${index + 1}`);
}

export function withDefaults(scenario: FiniteScenario): FullFiniteScenario {
  const { loss, gibbs, worstCase, focus } = scenario;
  const points = scenario.points ?? numbered("point", loss.length);
  const models = scenario.models ?? numbered("model", loss[0]?.length ?? 0);
  return {
    ...scenario,
    points,
    models,
    gibbs: {
      ...gibbs,
      reference: gibbs?.reference ?? uniform(models.length),
      lambda: gibbs?.lambda ?? finiteDefaults.gibbs.lambda,
    },
    worstCase: {
      ...worstCase,
      reference: worstCase?.reference ?? uniform(points.length),
      beta: worstCase?.beta ?? finiteDefaults.worstCase.beta,
    },
    focus: {
      ...focus,
      model: focus?.model ?? finiteDefaults.focus.model,
      alpha: focus?.alpha ?? finiteDefaults.focus.alpha,
      modelMeasures: focus?.modelMeasures ?? [rising(models.length), uniform(models.length)],
      pointMeasures: focus?.pointMeasures ?? [rising(points.length), uniform(points.length)],
    },
  };
}
