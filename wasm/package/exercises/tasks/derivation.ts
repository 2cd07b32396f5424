import type { Evaluation } from "../../checking/evaluate.ts";
import { InputError, quoted } from "../../support/errors.ts";
import { toNumber } from "../../support/value.ts";
import { drawOnce, oneOf, orderOf, UnusableDraw } from "../draws.ts";
import { formulaOf, textOf } from "../prose.ts";
import type { ExerciseOf } from "../schema.ts";
import { evaluateIn, holds, inField, type Setting } from "../setting.ts";
import { shown } from "../text.ts";
import type { ChoiceTask, ExerciseMark, OrderTask } from "../types.ts";

/** The sides of a drawn faulty line must differ by this much: half a unit in the second decimal. */
const visibleFault = 0.005;

/** The core confirms each line that is given as true. */
async function confirmed(setting: Setting, field: string, claims: string[]): Promise<Evaluation[]> {
  const evaluations = await inField(field, () => evaluateIn(setting, claims));
  const broken = claims.find((_, index) => !holds(evaluations[index]));
  if (broken !== undefined) {
    throw new UnusableDraw(field, `has ${quoted(broken)}, which does not hold on this scenario`);
  }
  return evaluations;
}

function sidesOf(evaluation: Evaluation | undefined): [left: number, right: number] {
  return [toNumber(evaluation?.value), toNumber(evaluation?.claim?.rhs)];
}

function sidesInWords(evaluation: Evaluation | undefined): string {
  const [left, right] = sidesOf(evaluation).map(shown);
  return left === right ? `both sides are ${left}` : `the sides are ${left} and ${right}`;
}

export async function faultTask(
  setting: Setting,
  exercise: ExerciseOf<"fault">,
): Promise<ChoiceTask> {
  const { lines } = exercise;
  const candidates = lines.flatMap((line) => line.faulty ?? []);
  if (candidates.length === 0) {
    throw new InputError("lines", "must have a line with a faulty form");
  }
  const [chosen = 0] = await drawOnce(exercise, setting.seed, "fault", oneOf(candidates.length));
  const { claim: faultyClaim = "", says = "" } = candidates[chosen] ?? {};
  const truths = await confirmed(
    setting,
    "lines",
    lines.map((line) => line.claim),
  );
  const [faulty] = await inField("lines", () => evaluateIn(setting, [faultyClaim]));
  const [left, right] = sidesOf(faulty);
  if (
    faulty?.claim?.verdict !== "fails" ||
    (exercise.draw && Math.abs(left - right) < visibleFault)
  ) {
    throw new UnusableDraw(
      "lines",
      `has the faulty ${quoted(faultyClaim)}, which does not clearly fail`,
    );
  }
  const options = lines.map(async (line, index) => {
    const isRight = line.faulty === candidates[chosen];
    const why = line.why ? `${await textOf(setting, line.why)}\n` : "";
    const truth = await formulaOf(setting, line.claim);
    return {
      text: `${index + 1}. ${why}${isRight ? await formulaOf(setting, faultyClaim) : truth}`,
      isRight,
      says: isRight
        ? `${await textOf(setting, says)} In this example ${sidesInWords(faulty)}. The line should read ${truth}.`
        : `Line ${index + 1} is sound: in this example ${sidesInWords(truths[index])}.`,
    };
  });
  return { type: "choice", options: await Promise.all(options) };
}

/** The place of the first step that comes before one that it needs, or −1. */
function firstMisplaced(steps: OrderTask["steps"], order: number[]): number {
  return order.findIndex((step, place) =>
    steps[step]?.needs.some((needed) => order.indexOf(needed) > place),
  );
}

export async function orderTask(
  setting: Setting,
  exercise: ExerciseOf<"order">,
): Promise<OrderTask> {
  await confirmed(
    setting,
    "steps",
    exercise.steps.flatMap((step) => step.claim ?? []),
  );
  const inOrder = await Promise.all(
    exercise.steps.map(async ({ text, claim, needs }, index) => {
      if (needs?.some((needed) => needed > index)) {
        throw new InputError(`steps[${index}].needs`, "must list earlier steps, counted from 1");
      }
      const formula = claim ? `\n${await formulaOf(setting, claim)}` : "";
      const earlier = needs ?? (index > 0 ? [index] : []);
      return {
        text: (await textOf(setting, text)) + formula,
        needs: earlier.map((needed) => needed - 1),
      };
    }),
  );
  const drawn = await drawOnce(exercise, setting.seed, "order", orderOf(inOrder.length));
  // A shuffle that happens to be a right order is reversed.
  const shuffled = firstMisplaced(inOrder, drawn) < 0 ? drawn.toReversed() : drawn;
  const key = inOrder.map((_, step) => shuffled.indexOf(step));
  const steps = shuffled
    .flatMap((step) => inOrder[step] ?? [])
    .map(({ text, needs }) => ({ text, needs: needs.map((step) => shuffled.indexOf(step)) }));
  return { type: "order", steps, key };
}

/** Any order is right in which each step follows those that it needs. */
export function markOrder({ steps }: OrderTask, order: number[]): ExerciseMark {
  if (order.length !== steps.length || steps.some((_, step) => !order.includes(step))) {
    throw new InputError("", "The order must list each step once");
  }
  const place = firstMisplaced(steps, order);
  return place < 0
    ? { verdict: "right", says: "" }
    : {
        verdict: "wrong",
        says: `The step in place ${place + 1} relies on one that comes after it.`,
      };
}
