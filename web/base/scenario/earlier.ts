// Some edits leave no room for what the reader made: a smaller n for the end of the focus dataset,
// another rule for the parameters of this one. A slider or a menu passes through such edits on its
// way, so when the room returns, what was set aside is brought back from the history.

import { type FullGaussianScenario, type Scenario, withGaussianDefaults } from "#package";
import { withDimension } from "../../spaces/gaussian/edit.ts";
import { reading } from "./masses.ts";
import { getAt, setAt } from "./paths.ts";

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The earlier scenarios, newest first, back to the last change at one of these paths. */
function sinceChangeOf(paths: string[], scenario: Scenario, past: readonly Scenario[]): Scenario[] {
  const differs = (earlier: Scenario) =>
    paths.some((path) => getAt(earlier, path) !== getAt(scenario, path));
  return past.slice(past.findLastIndex(differs) + 1).reverse();
}

const pointSizes = ["loss.length", "data.mean.length"];

/** The newest earlier value at `path` that `matches`, while this example had its present sizes. */
export function earlierValue<Value>(
  { scenario, past }: { scenario: Scenario; past: readonly Scenario[] },
  path: string,
  matches: (value: Value, earlier: Scenario) => boolean,
): Value | undefined {
  for (const earlier of sinceChangeOf([...pointSizes, "loss[0].length", "title"], scenario, past)) {
    const value = getAt(earlier, path) as Value | undefined;
    if (value !== undefined && matches(value, earlier)) {
      return value;
    }
  }
  return undefined;
}

/**
 * The scenario with all of its focus dataset, as it was before changes of n cut it short, or
 * dropped it for being longer than `mostListed`.
 */
export function withWholeDataset<Full extends Scenario>(
  scenario: Full,
  past: readonly Scenario[],
  mostListed: number,
): Full {
  let whole: unknown[] | undefined;
  for (const { n, focus } of [scenario, ...sinceChangeOf(pointSizes, scenario, past)]) {
    const dataset: unknown[] | undefined = focus?.dataset;
    if (dataset) {
      const known = whole ?? [];
      if (!isSame(dataset.slice(0, known.length), known.slice(0, dataset.length))) {
        break;
      }
      whole = dataset.length > known.length ? dataset : whole;
    } else if (Number.isInteger(reading(n)) && reading(n) >= 1 && reading(n) <= mostListed) {
      // There was room for a dataset, and the reader chose none.
      break;
    }
  }
  return whole ? setAt(scenario, "focus.dataset", whole) : scenario;
}

/** The scenario with the coordinates that a lower dimension dropped, unless it was edited since. */
export function withAllCoordinates(
  scenario: FullGaussianScenario,
  past: readonly Scenario[],
): FullGaussianScenario {
  const dimension = scenario.data.mean.length;
  const present = withDimension(scenario, dimension);
  let widest = scenario;
  for (const earlier of past.toReversed()) {
    if (earlier.space === "gaussian" && earlier.data.mean.length > widest.data.mean.length) {
      const full = withGaussianDefaults(earlier);
      widest = isSame(withDimension(full, dimension), present) ? full : widest;
    }
  }
  return widest;
}
