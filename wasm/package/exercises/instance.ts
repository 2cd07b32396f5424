import type { WorkOptions } from "../core.ts";
import type { Typed } from "../expressions/number.ts";
import { readSeed } from "../expressions/seed.ts";
import { InputError, quoted } from "../support/errors.ts";
import { drawOnce, drawValues, oneOf, UnusableDraw } from "./draws.ts";
import { givensOf } from "./givens.ts";
import { builtInExercise } from "./library.ts";
import { blocksOf, textOf } from "./prose.ts";
import { type Exercise, readExercise } from "./schema.ts";
import {
  draftOf,
  evaluateIn,
  holds,
  inField,
  numbersIn,
  type Setting,
  scenarioOfDraft,
} from "./setting.ts";
import { appliesTask } from "./tasks/applies.ts";
import { computeTask } from "./tasks/compute.ts";
import { constructTask } from "./tasks/construct.ts";
import { faultTask, orderTask } from "./tasks/derivation.ts";
import { predictTask, withStart } from "./tasks/predict.ts";
import type { ExerciseInstance, ExerciseTask } from "./types.ts";

/** If one draw in twenty is usable, 300 all fail about once in five million seeds. */
const mostAttempts = 300;

function taskOf(setting: Setting): Promise<ExerciseTask> {
  const { exercise } = setting;
  switch (exercise.kind) {
    case "compute":
      return computeTask(setting, exercise);
    case "predict":
      return predictTask(setting, exercise);
    case "construct":
      return constructTask(setting, exercise);
    case "fault":
      return faultTask(setting, exercise);
    case "order":
      return orderTask(setting, exercise);
    case "applies":
      return appliesTask(setting, exercise);
  }
}

/** Readings are rounded before anything uses them, so the key follows the numbers as displayed. */
async function withReadings(setting: Setting): Promise<Setting> {
  const readings = Object.entries(setting.exercise.readings ?? {});
  const numbers = await numbersIn(
    setting,
    readings.map(([, expression]) => expression),
  );
  if (!numbers.every(Number.isFinite)) {
    throw new UnusableDraw("readings", "has one that is not a finite number");
  }
  const rounded = readings.map(([name], index) => [
    name,
    numbers[index]?.toFixed(3).replace("-0.000", "0.000"),
  ]);
  return { ...setting, values: { ...setting.values, ...Object.fromEntries(rounded) } };
}

async function settingOf(
  drawn: Omit<Setting, "values" | "scenario">,
  attempt: number,
): Promise<Setting> {
  const { exercise, seed } = drawn;
  const draws = await drawValues(exercise, seed, attempt);
  const values = exercise.kind === "predict" ? withStart(exercise, draws) : draws;
  const scenario = scenarioOfDraft(draftOf({ ...drawn, values }));
  const setting = await inField("readings", () => withReadings({ ...drawn, values, scenario }));
  const required = exercise.require ?? [];
  const evaluations = await inField("require", () => evaluateIn(setting, required));
  const unmet = required.find((_, index) => !holds(evaluations[index]));
  if (unmet !== undefined) {
    throw new UnusableDraw("require", `has ${quoted(unmet)}, which does not hold`);
  }
  return setting;
}

async function instanceOf(setting: Setting): Promise<ExerciseInstance> {
  const { options: _options, ...drawn } = setting;
  const { question, hints = [], hide = [] } = setting.exercise;
  const task = await taskOf(setting);
  return {
    ...drawn,
    task,
    givens: await givensOf(setting, draftOf(setting), hide),
    question: await inField("question", () => blocksOf(setting, question)),
    hints: await inField("hints", () => Promise.all(hints.map((hint) => textOf(setting, hint)))),
  };
}

/**
 * The instance that a seed gives of an exercise, named by its id or given as JSON. A seed always
 * gives the same one. See docs/exercises.md.
 */
export async function drawExercise(
  source: string | object,
  typedSeed: Typed = 1,
  options: WorkOptions = {},
): Promise<ExerciseInstance> {
  const exercise: Exercise =
    typeof source === "string" ? builtInExercise(source) : readExercise(source);
  const seed = readSeed(typedSeed);
  const [index = 0] = await drawOnce(exercise, seed, "case", oneOf(exercise.cases?.length ?? 1));
  for (let attempt = 1; ; attempt++) {
    try {
      return await instanceOf(await settingOf({ exercise, seed, case: index, options }, attempt));
    } catch (error) {
      if (!(error instanceof UnusableDraw)) {
        throw error;
      }
      if (!exercise.draw || attempt === mostAttempts) {
        const draws = exercise.draw ? `, in the last of ${mostAttempts} unusable draws` : "";
        throw new InputError(error.path, error.detail + draws);
      }
    }
  }
}
