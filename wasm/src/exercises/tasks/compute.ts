import { describeTerms } from "../../catalogue.ts";
import { InputError, quoted } from "../../errors.ts";
import { readNumber } from "../../expression/number.ts";
import { toNumber, toValue } from "../../value.ts";
import { Degenerate, fillExpression } from "../draws.ts";
import { textOf } from "../prose.ts";
import type { ExerciseOf } from "../schema.ts";
import { evaluateIn, inField, numbersIn, type Setting } from "../setting.ts";
import { mapNames, namesIn } from "../text.ts";
import type { ExerciseMark, Mistake, NumberTask } from "../types.ts";
import { type UsualMistake, usualMistakes } from "../usual-mistakes.ts";

type Compute = ExerciseOf<"compute">;
type Tolerance = NumberTask["tolerance"];
type MistakeSource = NonNullable<Compute["mistakes"]>[number];

/** Three decimals are always enough, and so are three significant digits. */
const usualTolerance: Tolerance = { absolute: 0.001, relative: 0.005 };

function isWithin(answer: number, target: number, tolerance: Tolerance, times = 1): boolean {
  const allowed = Math.max(tolerance.absolute, tolerance.relative * Math.abs(target));
  // The last factor keeps an answer on the very edge from being lost to rounding.
  const isNear = Math.abs(answer - target) <= times * allowed * (1 + 1e-9);
  return Number.isFinite(target) ? isNear : answer === target;
}

export function toleranceInWords({ absolute, relative }: Tolerance): string {
  return `within ${absolute}${relative > 0 ? ` or ${100 * relative}%, whichever is wider` : ""}`;
}

async function valueAfter(setting: Setting, key: string, mistake: UsualMistake): Promise<number> {
  const names = namesIn(key);
  const terms = await describeTerms(names);
  if (mistake.needsInformation && terms.some((term) => !term?.isInformation)) {
    return Number.NaN;
  }
  const expression = mapNames(key, (name) => {
    const term = terms[names.indexOf(name)];
    return (term && mistake.term?.(term)) ?? name;
  });
  if (!mistake.scenario && expression === mapNames(key, (name) => name)) {
    return Number.NaN;
  }
  const scenario = mistake.scenario?.(setting.scenario) ?? setting.scenario;
  const [value = Number.NaN] = await numbersIn({ ...setting, scenario }, [expression]);
  return value;
}

async function mistakeOf(setting: Setting, key: string, source: MistakeSource): Promise<Mistake> {
  const { usual: name, value, says } = typeof source === "string" ? { usual: source } : source;
  const usual = usualMistakes.get(name ?? "");
  if (name !== undefined && !usual) {
    const names = [...usualMistakes.keys()].join(", ");
    throw new InputError("mistakes", `has ${quoted(name)}, but the usual mistakes are ${names}`);
  }
  if (!usual && (value === undefined || says === undefined)) {
    throw new InputError("mistakes", "has one that needs both a value and what it says");
  }
  const [number = Number.NaN] =
    usual && value === undefined
      ? [await valueAfter(setting, key, usual)]
      : await numbersIn(setting, [value ?? ""]);
  return {
    ...(name && { usual: name }),
    value: toValue(number),
    says: says ? await textOf(setting, says) : (usual?.says ?? ""),
  };
}

export async function computeTask(setting: Setting, exercise: Compute): Promise<NumberTask> {
  const [evaluation] = await inField("key", () => evaluateIn(setting, [exercise.key]));
  if (evaluation?.claim) {
    throw new InputError("key", "is a claim, but must be an expression");
  }
  if (!evaluation || evaluation.value === null) {
    throw new Degenerate(
      "key",
      `is undefined on this scenario. ${evaluation?.reason ?? ""}`.trim(),
    );
  }
  const tolerance = exercise.tolerance
    ? { absolute: exercise.tolerance, relative: 0 }
    : usualTolerance;
  const key = fillExpression(exercise.key, setting.values);
  const taken = [toNumber(evaluation.value)];
  const mistakes: Mistake[] = [];
  for (const source of exercise.mistakes ?? usualMistakes.keys()) {
    const mistake = await inField("mistakes", () => mistakeOf(setting, key, source));
    const value = toNumber(mistake.value);
    if (!Number.isNaN(value) && !taken.some((other) => isWithin(value, other, tolerance, 3))) {
      taken.push(value);
      mistakes.push(mistake);
    } else if (exercise.draw && exercise.mistakes) {
      const which = quoted(mistake.usual ?? mistake.says);
      throw new Degenerate(
        "mistakes",
        `has ${which}, which cannot be told from the key or another mistake`,
      );
    }
  }
  return { type: "number", key: evaluation.value, unit: exercise.unit, tolerance, mistakes };
}

/** Reads a typed answer, which may end in the unit that was asked for. */
export function readAnswer({ unit }: Pick<NumberTask, "unit">, typed: string): number {
  const text = typed.trim();
  const hasUnit = unit && text.toLowerCase().endsWith(unit.toLowerCase());
  return readNumber(hasUnit ? text.slice(0, -unit.length) : text, "Your answer");
}

export function markNumber(task: NumberTask, typed: string): ExerciseMark {
  const answer = readAnswer(task, typed);
  const reading = toValue(answer);
  const key = toNumber(task.key);
  if (isWithin(answer, key, task.tolerance)) {
    return { verdict: "right", says: "", reading };
  }
  const mistake = task.mistakes.find(({ value }) =>
    isWithin(answer, toNumber(value), task.tolerance),
  );
  if (mistake) {
    return { verdict: "wrong", says: mistake.says, reading, mistake: mistake.usual };
  }
  if (isWithin(answer, key, task.tolerance, 5)) {
    return {
      verdict: "wrong",
      says: "That is close. Carry more digits, or type the exact expression.",
      reading,
    };
  }
  const hasWrongSign = isWithin(-answer, key, task.tolerance);
  return {
    verdict: "wrong",
    says: hasWrongSign ? "The size is right, but check the sign." : "",
    reading,
  };
}
