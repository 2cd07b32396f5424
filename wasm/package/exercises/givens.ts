import { describeTerms, type MeasureOutline } from "../checking/catalogue.ts";
import { partOf } from "../scenario/shapes.ts";
import { gibbsRuleOf, spaceOf } from "../spaces/registry.ts";
import { fillExpression } from "./draws.ts";
import type { IsShown } from "./given-blocks.ts";
import type { Draft, Setting } from "./setting.ts";
import { namesIn } from "./text.ts";
import type { ExerciseBlock } from "./types.ts";

/** The fields of a scenario that a measure is made from, apart from the data and the algorithm. */
function fieldsOfMeasure({ source, isOnModels, isTilt }: MeasureOutline): string[] {
  const pair = isOnModels ? "focus.modelMeasures" : "focus.pointMeasures";
  const fieldsOfSource: Partial<Record<MeasureOutline["source"], string[]>> = {
    reference: [isOnModels ? "gibbs.reference" : "worstCase.reference"],
    first: [pair],
    second: [pair],
    mixture: [pair, "focus.alpha"],
  };
  const temperature = isOnModels ? "gibbs.lambda" : "worstCase.beta";
  return [...(fieldsOfSource[source] ?? []), ...(isTilt ? [temperature] : [])];
}

async function fieldsOfKey({ exercise, values }: Setting): Promise<string[]> {
  if (exercise.kind !== "compute") {
    return [];
  }
  const names = namesIn(fillExpression(exercise.key, values)).map((name) => name.toLowerCase());
  const measures = (await describeTerms(names)).flatMap((term) => term?.measures ?? []);
  return [
    ...(names.includes("lambda") ? ["gibbs.lambda"] : []),
    ...(names.includes("beta") ? ["worstCase.beta"] : []),
    ...measures.flatMap(fieldsOfMeasure),
  ];
}

/** The theorems' parameters that a stated Gibbs rule takes for its own. */
function fieldsOfAlgorithm({ scenario }: Setting, draft: Draft): string[] {
  const rule = "algorithm" in draft && gibbsRuleOf(scenario);
  const inherited = (["lambda", "reference"] as const).filter(
    (name) => rule && rule[name] === undefined,
  );
  return inherited.map((name) => `gibbs.${name}`);
}

/**
 * Shows the fields that the draft states, and the defaults that its key or algorithm uses, except
 * those in `hide`.
 */
export async function givensOf(
  setting: Setting,
  draft: Draft,
  hide: string[],
): Promise<ExerciseBlock[]> {
  const used = [...(await fieldsOfKey(setting)), ...fieldsOfAlgorithm(setting, draft)];
  const isHidden = (path: string) =>
    hide.some((field) => `${path}.`.toLowerCase().startsWith(`${field.toLowerCase()}.`));
  const isShown: IsShown = (path) =>
    (used.includes(path) || partOf(draft, path) !== undefined) && !isHidden(path);
  const space = spaceOf(setting.scenario);
  return space.exercises.givens(space.withDefaults(setting.scenario), isShown, draft);
}
