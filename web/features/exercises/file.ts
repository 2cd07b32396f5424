import { type Exercise, parseExercise, requireExerciseSize } from "#package";
import { engine } from "../../base/engine/client.ts";

/** Reads a lecturer's exercise, and draws it once to see that it works. */
export async function readExerciseFile(file: Blob): Promise<Exercise> {
  requireExerciseSize(file.size);
  const exercise = parseExercise(await file.text());
  await engine.drawExercise(exercise);
  return exercise;
}
