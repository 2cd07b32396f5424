import { type FullFiniteScenario, InputError, type Typed } from "#package";
import { normalised, reading, sumsToOne, tidy, totalOf } from "../../base/scenario/masses.ts";

/** For each entry of the new list, the index of the old one, or `undefined` for a new entry. */
export type Origins = readonly (number | undefined)[];

export interface Shape {
  n?: number;
  points?: Origins;
  models?: Origins;
}

const largestTable = 4096;

/** Past this n the focus dataset takes the points in turn, in place of a list. */
export const longestListedDataset = 10_000;

export function unchanged(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function hasTableByDataset({ data, algorithm }: FullFiniteScenario): boolean {
  return data.kind === "table" || algorithm.kind === "table";
}

/** Every dataset, in lexicographic order. Refuses more than a person could edit. */
export function allDatasets(pointCount: number, n: number): number[][] {
  if (!Number.isInteger(n) || n < 1) {
    throw new InputError("", "A table by dataset needs n to be a whole number, 1 or more");
  }
  const count = pointCount ** n;
  if (!(count <= largestTable && n <= largestTable)) {
    const rule = `the editor makes tables of at most ${largestTable} datasets`;
    throw new InputError("", `${pointCount} points and n = ${n} are too many: ${rule}`);
  }
  return unchanged(count).map((rank) => datasetAt(rank, pointCount, n));
}

export function datasetAt(rank: number, pointCount: number, n: number): number[] {
  return unchanged(n).map((place) => Math.floor(rank / pointCount ** (n - 1 - place)) % pointCount);
}

function isUnchanged(origins: Origins, count: number): boolean {
  return origins.length === count && origins.every((origin, index) => origin === index);
}

/** A new cell gets the average mass, so that no support is broken by accident. */
function reshapeMasses(masses: readonly Typed[], origins: Origins): Typed[] {
  if (isUnchanged(origins, masses.length)) {
    return [...masses];
  }
  const average = tidy(totalOf(masses.map(reading)) / masses.length || 1);
  const moved = origins.map((origin) => masses[origin ?? -1] ?? average);
  const isEmpty = totalOf(moved.map(reading)) === 0;
  return sumsToOne(masses) || isEmpty ? normalised(moved) : moved;
}

function reshapeLabels(labels: string[], origins: Origins, stem: string): string[] {
  const taken = new Set(labels);
  return origins.map((origin, index) => {
    let number = index + 1;
    while (origin === undefined && taken.has(`${stem} ${number}`)) {
      number++;
    }
    const label = labels[origin ?? -1] ?? `${stem} ${number}`;
    taken.add(label);
    return label;
  });
}

/** Each new dataset copies an old one: cut or padded to the old n, new points read as the first. */
function reshapeByDataset<Row>(rows: Row[], oldCount: number, points: Origins, n: number): Row[] {
  const oldN = Math.round(Math.log(rows.length) / Math.log(oldCount)) || 0;
  // While n is mistyped, the table keeps the n that it was made for.
  const newN = Number.isInteger(n) && n >= 1 ? n : oldN;
  if (isUnchanged(points, oldCount) && oldCount ** newN === rows.length) {
    return rows;
  }
  return allDatasets(points.length, newN).map((dataset) => {
    const old = unchanged(oldN).map((place) => points[dataset[place] ?? 0] ?? 0);
    const rank = old.reduce((sum, point) => sum * oldCount + point, 0);
    return (rows[rank] ?? rows[0]) as Row;
  });
}

/** A dataset cut or repeated to n points, or none past `mostListed`. A bad n changes nothing. */
export function fitted<Point>(
  dataset: Point[],
  n: number,
  mostListed: number,
): Point[] | undefined {
  if (n === dataset.length || !Number.isInteger(n) || n < 1) {
    return dataset;
  }
  return n <= mostListed && dataset.length > 0
    ? unchanged(n).map((at) => dataset[at % dataset.length] as Point)
    : undefined;
}

/** The scenario with other sizes, and every field that depends on them brought into line. */
export function reshape(scenario: FullFiniteScenario, shape: Shape): FullFiniteScenario {
  const next = structuredClone(scenario);
  const { data, algorithm, focus } = next;
  const oldCount = scenario.points.length;
  const { points = unchanged(oldCount), models = unchanged(scenario.models.length) } = shape;
  const n = shape.n ?? reading(scenario.n);
  const onPoints = (masses: Typed[]) => reshapeMasses(masses, points);
  const onModels = (masses: Typed[]) => reshapeMasses(masses, models);
  const newIndex = (origins: Origins, old: Typed) => Math.max(0, origins.indexOf(reading(old)));

  next.points = reshapeLabels(scenario.points, points, "point");
  next.models = reshapeLabels(scenario.models, models, "model");
  next.loss = points.map((point) =>
    models.map((model) => scenario.loss[point ?? -1]?.[model ?? -1] ?? 0.5),
  );
  next.gibbs.reference = onModels(next.gibbs.reference);
  next.worstCase.reference = onPoints(next.worstCase.reference);

  if (data.kind === "iid") {
    data.p = onPoints(data.p);
  } else if (data.kind === "mixture") {
    data.components = data.components.map(onPoints);
  } else if (data.kind === "markov") {
    data.transition = points.map((point) => onPoints(data.transition[point ?? -1] ?? data.initial));
    data.initial = onPoints(data.initial);
  } else {
    data.p = normalised(reshapeByDataset(data.p, oldCount, points, n));
  }

  if (algorithm.kind === "constant") {
    algorithm.p = onModels(algorithm.p);
  } else if (algorithm.kind === "table") {
    algorithm.rows = reshapeByDataset(algorithm.rows, oldCount, points, n).map(onModels);
  } else if ("reference" in algorithm && algorithm.reference) {
    algorithm.reference = onModels(algorithm.reference);
  }

  focus.model = newIndex(models, focus.model);
  focus.modelMeasures = focus.modelMeasures.map(onModels);
  focus.pointMeasures = focus.pointMeasures.map(onPoints);
  const dataset = focus.dataset && fitted(focus.dataset, n, longestListedDataset);
  focus.dataset = dataset?.map((point) => newIndex(points, point));
  return next;
}
