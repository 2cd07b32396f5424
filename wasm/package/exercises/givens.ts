import { partOf } from "../scenario/shapes.ts";
import { gibbsRuleOf, spaceOf } from "../spaces/registry.ts";
import type { IsShown } from "./given-blocks.ts";
import type { Draft, Setting } from "./setting.ts";
import type { ExerciseBlock } from "./types.ts";

/** The parameters that a formula or an algorithm uses are shown even when they are defaults. */
function usedDefaults({ exercise, scenario }: Setting, draft: Draft): string[] {
  const own = "algorithm" in draft && gibbsRuleOf(scenario);
  const key = exercise.kind === "compute" ? exercise.key : "";
  const uses = {
    "gibbs.lambda": /lambda|λ|_Gibbs/i.test(key) || (own && own.lambda === undefined),
    "gibbs.reference": /_(Gibbs|Q)(\b|_)/i.test(key) || (own && !own.reference),
    "worstCase.beta": /beta|β|_Worst/i.test(key),
    "worstCase.reference": /_(Worst|PS)(\b|_)/i.test(key),
    "focus.modelMeasures": /atDataset\w*(P1|P2|Mix)/i.test(key),
    "focus.pointMeasures": /atModel\w*(P1|P2|Mix)/i.test(key),
    "focus.alpha": /Mix/i.test(key),
  };
  return Object.entries(uses).flatMap(([path, isUsed]) => (isUsed ? [path] : []));
}

/** Shows the fields that the draft states, except those in `hide`. */
export function givensOf(setting: Setting, draft: Draft, hide: string[]): ExerciseBlock[] {
  const used = usedDefaults(setting, draft);
  const isShown: IsShown = (path) =>
    (used.includes(path) || partOf(draft, path) !== undefined) &&
    !hide.some((field) => `${path}.`.toLowerCase().startsWith(`${field.toLowerCase()}.`));
  const { scenario } = setting;
  const space = spaceOf(scenario);
  return space.exercises.givens(space.withDefaults(scenario), isShown, draft);
}
