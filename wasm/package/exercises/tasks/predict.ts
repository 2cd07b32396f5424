import { readNumber, type Typed } from "../../expressions/number.ts";
import { toValue } from "../../support/value.ts";
import { fillJson, UnusableDraw, type Values } from "../draws.ts";
import { formulaOf } from "../prose.ts";
import type { ExerciseOf } from "../schema.ts";
import { draftOf, inField, numbersIn, type Setting, scenarioOfDraft } from "../setting.ts";
import { shown } from "../text.ts";
import type { ChoiceTask, ExerciseCurve } from "../types.ts";

type Predict = ExerciseOf<"predict">;

/** A smaller change is rounding error, which is near 10⁻¹⁶ for quantities of about 1. */
const noChange = 1e-9;
/** A drawn exercise must change by this much, so that two decimals show it. */
const visibleChange = 0.01;

/** The values with the varied one at its start, and `@from` and `@to` for the question. */
export function withStart({ vary }: Predict, values: Values): Values {
  const [from, to] = [fillJson(vary.from, values), fillJson(vary.to, values)];
  return { ...values, [vary.name]: from, from, to };
}

function endsOf({ values }: Setting): [from: number, to: number] {
  return [readNumber(values.from as Typed, "vary.from"), readNumber(values.to as Typed, "vary.to")];
}

async function quantityAt(
  setting: Setting,
  { vary, quantity }: Predict,
  at: number,
): Promise<number> {
  const moved = { ...setting, values: { ...setting.values, [vary.name]: at } };
  const scenario = scenarioOfDraft(draftOf(moved));
  const [value = Number.NaN] = await inField("quantity", () =>
    numbersIn({ ...moved, scenario }, [quantity]),
  );
  return value;
}

export async function predictTask(setting: Setting, exercise: Predict): Promise<ChoiceTask> {
  const [from, to] = endsOf(setting);
  if (from === to) {
    throw new UnusableDraw("vary", "ends where it starts");
  }
  const before = await quantityAt(setting, exercise, from);
  const after = await quantityAt(setting, exercise, to);
  const change = before === after ? 0 : after - before;
  const direction = Math.abs(change) < noChange ? 0 : Math.sign(change);
  const isTooSlight = direction !== 0 && Math.abs(change) < visibleChange;
  if (Number.isNaN(change) || (exercise.draw && isTooSlight)) {
    throw new UnusableDraw("quantity", "is undefined, or changes too little to be seen");
  }
  const says =
    direction === 0
      ? `It stays at ${shown(before)}.`
      : `It goes from ${shown(before)} to ${shown(after)}.`;
  const answers = [
    ["It rises", 1],
    ["It stays the same", 0],
    ["It falls", -1],
  ] as const;
  return {
    type: "choice",
    options: answers.map(([text, sign]) => ({ text, isRight: sign === direction, says })),
  };
}

export async function curveOf(setting: Setting, exercise: Predict): Promise<ExerciseCurve> {
  const [from, to] = endsOf(setting);
  const steps = 24;
  // Written so that the last place is exactly `to`, which may be the edge of what is allowed.
  const placeAt = (share: number) => (1 - share) * from + share * to;
  const places = Array.from({ length: steps + 1 }, (_, step) => placeAt(step / steps));
  const points: ExerciseCurve["points"] = [];
  for (const at of new Set(exercise.vary.whole ? places.map(Math.round) : places)) {
    points.push({ at, value: toValue(await quantityAt(setting, exercise, at)) });
  }
  return {
    parameter: exercise.vary.label,
    quantity: await formulaOf(setting, exercise.quantity),
    points,
  };
}
