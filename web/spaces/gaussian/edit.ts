import type { FullGaussianScenario, Gaussian, Typed } from "#package";
import { reading } from "../../base/scenario/masses.ts";
import { getAt, setAt } from "../../base/scenario/paths.ts";
import { fitted } from "../finite/reshape.ts";

/** Past this n the editor uses a typical dataset, in place of a list of points. */
export const mostListedPoints = 1000;

function listOf<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** Sets a field, and keeps a covariance symmetric and the focus dataset n points long. */
export function editGaussian(
  scenario: FullGaussianScenario,
  path: string,
  value: unknown,
): FullGaussianScenario {
  const mirroredPath = path.replace(/covariance(\[\d+\])(\[\d+\])$/, "covariance$2$1");
  const paths = getAt(scenario, mirroredPath) === undefined ? [path] : [path, mirroredPath];
  const edited = paths.reduce((result, each) => setAt(result, each, value), scenario);
  const { dataset } = edited.focus;
  return path === "n" && dataset
    ? setAt(edited, "focus.dataset", fitted(dataset, reading(edited.n), mostListedPoints))
    : edited;
}

/** n points around the data's mean, for the reader to edit. */
export function startingDataset({ n, data }: FullGaussianScenario): Typed[][] {
  const count = reading(n);
  return listOf(count, (index) =>
    data.mean.map((mean) => {
      const offset = (2 * index + 1 - count) / count;
      return Number(((reading(mean) || 0) + offset).toFixed(3));
    }),
  );
}

/** Drops the last coordinates, or adds independent ones. */
export function withDimension(
  scenario: FullGaussianScenario,
  dimension: number,
): FullGaussianScenario {
  const vector = (numbers: Typed[]) => listOf(dimension, (axis) => numbers[axis] ?? 0);
  const matrix = (rows: Typed[][]) =>
    listOf(dimension, (row) =>
      listOf(dimension, (column) => {
        const fresh = row === column ? (rows[0]?.[0] ?? 1) : 0;
        return rows[row]?.[column] ?? fresh;
      }),
    );
  const normal = ({ mean, covariance }: Gaussian): Gaussian => ({
    mean: vector(mean),
    covariance: matrix(covariance),
  });
  const reference = (given: Gaussian | "lebesgue") =>
    given === "lebesgue" ? given : normal(given);

  const { data, algorithm, gibbs, worstCase, focus } = scenario;
  return {
    ...scenario,
    data: normal(data),
    algorithm:
      algorithm.kind === "shrinkage"
        ? {
            ...algorithm,
            offset: vector(algorithm.offset),
            covariance: matrix(algorithm.covariance),
          }
        : setAt(algorithm, "reference", algorithm.reference && reference(algorithm.reference)),
    gibbs: { ...gibbs, reference: reference(gibbs.reference) },
    worstCase: { ...worstCase, reference: normal(worstCase.reference) },
    focus: {
      ...setAt(focus, "dataset", focus.dataset?.map(vector)),
      model: vector(focus.model),
      modelMeasures: focus.modelMeasures.map(normal),
      pointMeasures: focus.pointMeasures.map(normal),
    },
  };
}
