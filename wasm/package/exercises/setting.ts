import { type Evaluation, evaluate } from "../checking/evaluate.ts";
import type { WorkOptions } from "../core.ts";
import { readScenario } from "../scenario/read.ts";
import { isRecord, partOf } from "../scenario/shapes.ts";
import type { Scenario } from "../spaces/registry.ts";
import { spaceNamed } from "../spaces/registry.ts";
import { InputError } from "../support/errors.ts";
import { toNumber } from "../support/value.ts";
import { fillExpression, fillJson, type Values } from "./draws.ts";
import type { Exercise } from "./schema.ts";

/** The part of a scenario that an exercise states. Its field names are in lower case. */
export type Draft = Record<string, unknown>;

/** One draw of an exercise, before its question and key are worked out. */
export interface Setting {
  exercise: Exercise;
  seed: number;
  values: Values;
  case: number;
  scenario: Scenario;
  options: WorkOptions;
}

function inLowerCase(record: Draft): Draft {
  return Object.fromEntries(
    Object.entries(record).map(([name, part]) => [name.toLowerCase(), part]),
  );
}

/** A change replaces whole fields, but only the named parts of the theorems' parameters. */
function withChange(draft: Draft, change: Draft): Draft {
  const result = { ...draft, ...inLowerCase(change) };
  for (const name of ["gibbs", "worstcase", "focus"]) {
    const [before = {}, after] = [draft[name], result[name]];
    if (isRecord(before) && isRecord(after)) {
      result[name] = { ...inLowerCase(before), ...inLowerCase(after) };
    }
  }
  return result;
}

/** The exercise's scenario, with the drawn case and then `change` laid over it, and the draws put in. */
export function draftOf(
  { exercise, values, case: index }: Pick<Setting, "exercise" | "values" | "case">,
  change: Draft = {},
): Draft {
  const layers = [exercise.scenario, exercise.cases?.[index]?.scenario ?? {}, change];
  return layers.map((layer) => fillJson(layer, values) as Draft).reduce(withChange, {});
}

/** An exercise may leave out what its question does not use, and give P₁ without P₂. */
export function scenarioOfDraft(draft: Draft): Scenario {
  const placeholders = spaceNamed(draft.space)?.exercises.placeholders?.(draft);
  const defaults = { version: 1, n: 1, algorithm: { kind: "gibbs" } };
  let full: Draft = { ...defaults, ...placeholders, ...draft };
  for (const name of ["modelMeasures", "pointMeasures"]) {
    const measures = partOf(draft, `focus.${name}`);
    if (Array.isArray(measures) && measures.length === 1) {
      full = withChange(full, { focus: { [name]: [measures[0], measures[0]] } });
    }
  }
  return readScenario(full);
}

/** Says which field of the exercise holds the text that could not be read. */
export async function inField<Result>(field: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError && error.path === "" && error.position !== undefined) {
      throw new InputError(field, `cannot be read: ${error.detail}`);
    }
    throw error;
  }
}

/** Evaluates expressions that may refer to the drawn values. */
export async function evaluateIn(setting: Setting, expressions: string[]): Promise<Evaluation[]> {
  const texts = expressions.map((expression) => fillExpression(expression, setting.values));
  return texts.length > 0 ? evaluate(setting.scenario, texts, setting.options) : [];
}

export async function numbersIn(setting: Setting, expressions: string[]): Promise<number[]> {
  return (await evaluateIn(setting, expressions)).map(({ value }) => toNumber(value));
}

export function holds(evaluation: Evaluation | undefined): boolean {
  return evaluation?.claim?.verdict === "holds";
}
