import * as v from "valibot";
import { type Exercise, parseExercise } from "#package";
import { SavedCollection } from "../../base/storage/saved-value.ts";
import { checksum } from "../../lab/share/link.ts";

// The exercise files that the reader has opened. Each is saved under an id made from its content.

/** Version 1 kept one file, under this id. The ids of all others start with it. */
const firstId = "own";

const schema = v.pipe(
  v.unknown(),
  v.transform((json): Exercise | undefined => parseExercise(JSON.stringify(json))),
);

/** An entry's key is `own-exercise`, followed by the rest of its id. It raises `change`. */
export const savedExercises = new SavedCollection("own-exercise", schema, undefined);

export function isOwnId(id: string): boolean {
  return /^own(-[0-9a-f]{8})?$/.test(id);
}

/** The same for a file, a link and an embed that hold the same exercise. */
export function ownIdOf(exercise: Exercise): string {
  return `${firstId}-${checksum(JSON.stringify(exercise))}`;
}

export function ownExerciseIds(): string[] {
  return savedExercises.ids.map((rest) => firstId + rest);
}

export function ownExercise(id: string): Exercise | undefined {
  return isOwnId(id) ? savedExercises.get(id.slice(firstId.length)) : undefined;
}

/** Gives the exercise's id. */
export function adoptExercise(exercise: Exercise): string {
  const id = ownIdOf(exercise);
  savedExercises.update(id.slice(firstId.length), () => exercise);
  return id;
}

export function removeExercise(id: string): void {
  savedExercises.remove(id.slice(firstId.length));
}
