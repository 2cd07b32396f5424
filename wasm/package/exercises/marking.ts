import type { WorkOptions } from "../core.ts";
import { labelledMessage } from "../scenario/labels.ts";
import type { Scenario } from "../spaces/registry.ts";
import { InputError } from "../support/errors.ts";
import { markNumber } from "./tasks/compute.ts";
import { markScenario } from "./tasks/construct.ts";
import { markOrder } from "./tasks/derivation.ts";
import { literal } from "./text.ts";
import type { ChoiceTask, ExerciseAnswer, ExerciseInstance, ExerciseMark } from "./types.ts";

function markChoice({ options }: ChoiceTask, answer: ExerciseAnswer): ExerciseMark {
  const option = typeof answer === "number" ? options[answer] : undefined;
  if (!option) {
    throw new InputError("", "Choose one of the options first");
  }
  return { verdict: option.isRight ? "right" : "wrong", says: option.says };
}

/** Marks an answer. One that cannot be read gets the verdict `unreadable`, and does not reject. */
export async function markAnswer(
  { task, scenario }: ExerciseInstance,
  answer: ExerciseAnswer,
  options: WorkOptions = {},
): Promise<ExerciseMark> {
  try {
    switch (task.type) {
      case "number":
        return markNumber(task, String(answer));
      case "choice":
        return markChoice(task, answer);
      case "order":
        return markOrder(task, Array.isArray(answer) ? answer : []);
      case "scenario":
        return await markScenario(task, scenario, answer as Scenario, options);
    }
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    return { verdict: "unreadable", says: literal(`${labelledMessage(error, answer)}.`) };
  }
}
