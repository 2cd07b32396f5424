// Some conclusions equate measures or tables, and so have no number of their own.
// For those, the proof shows one cell from each side.

import type { Scenario, WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { ConclusionValues } from "../space.ts";

type ValuesOf = (scenario: Scenario, options: WorkOptions) => Promise<ConclusionValues | undefined>;

const firstAndLastPosition: ValuesOf = async (scenario, options) => {
  const { points, models } = await engine.positionLaws(scenario, { models: 2, points: 6 }, options);
  const [model] = models.toSorted((one, other) => other.spread - one.spread);
  const values = [model?.laws[0]?.[0], model?.laws.at(-1)?.[0]].filter(
    (mass) => mass !== undefined,
  );
  if (!model || values.length === 0) {
    return undefined;
  }
  const about = `Given “${model.label}”, the probability of “${points[0]}” in the first and in the last position`;
  return { about, values };
};

function densityRatios(power: 1 | -1): ValuesOf {
  return async (scenario, options) => {
    const tables = await engine.bayesTables(scenario, { models: 2, columns: 2 }, options);
    // The smallest ratio is the one that a broken hypothesis sends to zero.
    const logs = tables.modelRatios.flat();
    const cell = logs.indexOf(Math.min(...logs));
    const width = tables.datasets.length;
    const [model, dataset] = [
      tables.models[Math.floor(cell / width)],
      tables.datasets[cell % width],
    ];
    return {
      about: `The two sides, for the model “${model}” and the dataset ${dataset}`,
      values: [tables.datasetRatios, tables.modelRatios].map((table) =>
        Math.exp(power * (table.flat()[cell] ?? Number.NaN)),
      ),
    };
  };
}

const byConclusion = new Map([
  ["samePositions", firstAndLastPosition],
  ["ratiosAgree", densityRatios(1)],
  ["reciprocalsAgree", densityRatios(-1)],
]);

export async function conclusionValues(
  conclusion: string,
  scenario: Scenario,
  options: WorkOptions,
): Promise<ConclusionValues | undefined> {
  return byConclusion.get(conclusion)?.(scenario, options);
}
