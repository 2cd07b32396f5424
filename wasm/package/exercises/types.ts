import type { Scenario } from "../spaces/registry.ts";
import type { Value } from "../support/value.ts";
import type { Exercise } from "./schema.ts";

/** Plain text, but for TeX between dollar signs. `\$` is a dollar sign, and a line break is kept. */
export type RichText = string;

export type ExerciseBlock =
  | { type: "text" | "formula"; text: RichText }
  /** The first cell of each row heads it. */
  | { type: "table"; caption: RichText; head: RichText[]; rows: RichText[][] };

export interface Mistake {
  /** The name of a usual mistake, such as `bits`. */
  usual?: string;
  value: Value;
  says: RichText;
}

export interface NumberTask {
  type: "number";
  key: Value;
  unit?: string;
  /** Whether the key is in nats, though the exercise names no unit. */
  isInformation?: boolean;
  tolerance: { absolute: number; relative: number };
  mistakes: Mistake[];
}

export interface ChoiceTask {
  type: "choice";
  options: { text: RichText; isRight: boolean; says: RichText }[];
}

export interface OrderTask {
  type: "order";
  /** Shuffled. `needs` holds indices into this list. */
  steps: { text: RichText; needs: number[] }[];
  /** One valid order. */
  key: number[];
}

export type Goal = { text: RichText } & (
  | { claim: string }
  | { result: string; unmet: string[] }
  | { keep: string }
);

export interface ScenarioTask {
  type: "scenario";
  goals: Goal[];
  /** One scenario that meets the goals. */
  example?: Scenario;
}

/** What the student hands in, with all that marks it. Several kinds of exercise ask for a choice. */
export type ExerciseTask = NumberTask | ChoiceTask | OrderTask | ScenarioTask;

/** One draw of an exercise. It holds the key, so show only the parts meant for the student. */
export interface ExerciseInstance {
  exercise: Exercise;
  seed: number;
  /** The draws and readings, by name. */
  values: Record<string, unknown>;
  /** The index of the drawn case. */
  case: number;
  scenario: Scenario;
  givens: ExerciseBlock[];
  question: ExerciseBlock[];
  hints: RichText[];
  task: ExerciseTask;
}

/** Typed text, the index of an option, the indices of the steps in order, or a scenario. */
export type ExerciseAnswer = string | number | number[] | Scenario;

export interface ExerciseMark {
  /** An unreadable answer is no attempt. */
  verdict: "right" | "wrong" | "unreadable";
  says: RichText;
  /** How a typed answer was read. */
  reading?: Value;
  /** The name of the usual mistake that gives this answer. */
  mistake?: string;
  goals?: { text: RichText; met: boolean; says: RichText }[];
}

export interface ExerciseSolution {
  answer: RichText;
  steps: ExerciseBlock[];
}

/** The predicted quantity along the change, from its start to its end. */
export interface ExerciseCurve {
  parameter: RichText;
  quantity: RichText;
  points: { at: number; value: Value }[];
}
