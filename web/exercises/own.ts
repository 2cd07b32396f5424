import { type Exercise, parseExercise } from "#wasm/index.ts";
import { savedWork } from "../kit/storage.ts";

// The exercise file that the reader last opened. It is saved, so that a reload keeps it.

/** Its place in the address. */
export const ownExerciseId = "own";

const key = "own-exercise";
let opened: Exercise | undefined;

export function ownExercise(): Exercise | undefined {
  opened ??= savedWork.read(key, parseExercise);
  return opened;
}

export function adoptExercise(exercise: Exercise): void {
  opened = exercise;
  savedWork.write(key, JSON.stringify(exercise));
}
