// The focus dataset has n points, so it has to follow every change of n.

import type { Scenario } from "#package";
import { setAt } from "../../base/scenario/paths.ts";
import { isSampleSize, numberOrNaN } from "../../base/scenario/typed-number.ts";
import { isSame, sinceChangeOf } from "./earlier.ts";
import { range } from "./lists.ts";

/** How a space keeps its focus dataset. */
export interface DatasetListing {
  /** Past this n the scenario has no list of points. */
  longest: number;
  /** Where the size of the space of points is read. */
  sizePath: string;
}

/** A dataset cut or repeated to n points, or none if it is too long. A bad n changes nothing. */
export function resizedDataset<Point>(
  dataset: Point[],
  n: number,
  { longest }: Pick<DatasetListing, "longest">,
): Point[] | undefined {
  if (n === dataset.length || !isSampleSize(n)) {
    return dataset;
  }
  if (n > longest || dataset.length === 0) {
    return undefined;
  }
  return range(n).map((position) => dataset[position % dataset.length] as Point);
}

/** The scenario with its focus dataset as it was, before changes of n cut it short or dropped it. */
export function withWholeDataset<Full extends Scenario>(
  scenario: Full,
  past: readonly Scenario[],
  { longest, sizePath }: DatasetListing,
): Full {
  let whole: unknown[] = [];
  for (const version of [scenario, ...sinceChangeOf([sizePath], scenario, past)]) {
    const dataset: unknown[] | undefined = version.focus?.dataset;
    const n = numberOrNaN(version.n);
    if (dataset) {
      const beginsAlike = isSame(dataset.slice(0, whole.length), whole.slice(0, dataset.length));
      if (!beginsAlike) {
        break;
      }
      whole = dataset.length > whole.length ? dataset : whole;
    } else if (isSampleSize(n) && n <= longest) {
      // There was room for a dataset, and the reader chose none.
      break;
    }
  }
  return whole.length > 0 ? setAt(scenario, "focus.dataset", whole) : scenario;
}
