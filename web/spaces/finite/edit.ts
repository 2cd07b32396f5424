import { type FullFiniteScenario, type Scenario, spaceOf, type Typed } from "#package";
import type { Edit, ScenarioDocument } from "../../base/scenario/document.ts";
import { setAt } from "../../base/scenario/paths.ts";
import { isSampleSize, numberOrNaN } from "../../base/scenario/typed-number.ts";
import { isSame } from "../common/earlier.ts";
import { withWholeDataset } from "../common/focus-dataset.ts";
import { datasetListing, reshape, type Sizes } from "./reshape.ts";

/** A change of size asks first if it alters a table that the reader wrote dataset by dataset. */
function changeOfSize(before: FullFiniteScenario, scenario: FullFiniteScenario): Edit {
  const altersTable =
    spaceOf(scenario).isTiedToN(scenario) &&
    !isSame([before.data, before.algorithm], [scenario.data, scenario.algorithm]);
  const question = "This reshapes your hand-written table: entries are copied or dropped to fit.";
  return altersTable ? { scenario, question } : { scenario };
}

/** Sets a field. A new n resizes everything that is listed by dataset or by position. */
export function edit(
  scenario: FullFiniteScenario,
  path: string,
  value: unknown,
  past: readonly Scenario[],
): Edit {
  const n = path === "n" ? numberOrNaN(value as Typed) : Number.NaN;
  if (!isSampleSize(n)) {
    return { scenario: setAt(scenario, path, value) };
  }
  const resized = reshape(withWholeDataset(scenario, past, datasetListing), { n });
  return changeOfSize(scenario, setAt(resized, path, value));
}

/** Adds or removes points and models. `finish` makes further changes in the same step of Undo. */
export function resize(
  document: ScenarioDocument,
  sizes: Sizes,
  finish = (resized: FullFiniteScenario) => resized,
): void {
  const scenario = document.full as FullFiniteScenario;
  document.apply("loss", () => changeOfSize(scenario, finish(reshape(scenario, sizes))));
}
