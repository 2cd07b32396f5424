import type { WorkOptions } from "../core.ts";
import { toNumber } from "../support/value.ts";
import { givensOf } from "./givens.ts";
import { blocksOf } from "./prose.ts";
import type { Step } from "./schema.ts";
import { type Draft, draftOf, inField, type Setting } from "./setting.ts";
import { curveOf } from "./tasks/predict.ts";
import { exactly, literal, shown } from "./text.ts";
import type {
  ExerciseBlock,
  ExerciseCurve,
  ExerciseInstance,
  ExerciseSolution,
  ExerciseTask,
  OrderTask,
  RichText,
} from "./types.ts";

export function letterOf(index: number): string {
  return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz".charAt(index);
}

/** One right order and, if there are others, the rule by which to mark them. */
function orderInWords({ key, steps }: OrderTask): RichText {
  const order = key.map(letterOf).join(", ");
  const needsOf = (step: number) => steps[step]?.needs ?? [];
  // Two neighbours can change places unless the second needs the first.
  const isOnlyOrder = key.slice(1).every((step, place) => needsOf(step).includes(key[place] ?? -1));
  if (isOnlyOrder) {
    return `${order}. No other order is right.`;
  }
  const list = new Intl.ListFormat("en-GB");
  const rules = key
    .filter((step) => needsOf(step).length > 0)
    .map(
      (step) => `${letterOf(step)} comes after ${list.format(needsOf(step).map(letterOf).sort())}`,
    );
  const condition = rules.length > 0 ? `, as long as ${rules.join("; ")}` : "";
  return `${order}. Other orders are right too${condition}.`;
}

function answerOf(task: ExerciseTask): RichText {
  switch (task.type) {
    case "number": {
      const key = toNumber(task.key);
      return `${exactly(key) ? "" : "≈ "}${shown(key)} ${literal(task.unit ?? "")}`.trim();
    }
    case "choice":
      return task.options
        .filter(({ isRight }) => isRight)
        .map(({ text, says }) => `${text.replace(/^(\d+)\. .*/s, "Line $1")}. ${says}`.trim())
        .join(" Or: ");
    case "order":
      return orderInWords(task);
    case "scenario":
      return `Any scenario that meets the goals is right.${task.example ? " Here is one." : ""}`;
  }
}

/** What the example of a construct exercise changes. */
function exampleBlocks(setting: Setting, example: Draft): Promise<ExerciseBlock[]> {
  // No case has the index −1, so the draft holds the example alone.
  const changes = draftOf({
    ...setting,
    case: -1,
    exercise: { ...setting.exercise, scenario: example },
  });
  return givensOf(setting, changes, []);
}

/** The answer, and the steps to it with the instance's own numbers. */
export async function solveExercise(
  instance: ExerciseInstance,
  options: WorkOptions = {},
): Promise<ExerciseSolution> {
  const { exercise, task } = instance;
  // A construct exercise's solution speaks of its example.
  const scenario = (task.type === "scenario" && task.example) || instance.scenario;
  const setting: Setting = { ...instance, scenario, options };
  const because = exercise.cases?.[instance.case]?.because;
  const fallback: Step[] = exercise.kind === "compute" ? [{ work: exercise.key }] : [];
  const steps = [...(because ? [because] : []), ...(exercise.solution ?? fallback)];
  const blocks = await inField("solution", () => blocksOf(setting, steps));
  if (exercise.kind === "construct" && exercise.example) {
    blocks.unshift(...(await exampleBlocks(setting, exercise.example)));
  }
  if (task.type === "order") {
    const texts = task.key.map((step) => `${letterOf(step)}. ${task.steps[step]?.text}`);
    blocks.unshift(...texts.map((text) => ({ type: "text" as const, text })));
  }
  return { answer: answerOf(task), steps: blocks };
}

/** For a predict exercise, the quantity all along the change. */
export async function watchExercise(
  instance: ExerciseInstance,
  options: WorkOptions = {},
): Promise<ExerciseCurve | undefined> {
  const { exercise } = instance;
  return exercise.kind === "predict" ? curveOf({ ...instance, options }, exercise) : undefined;
}
