export { drawExercise } from "./instance.ts";
export { type ExerciseSummary, listExercises } from "./library.ts";
export { markAnswer } from "./marking.ts";
export { type Exercise, isExercise, parseExercise } from "./schema.ts";
export { solveExercise, watchExercise } from "./solution.ts";
export type {
  ExerciseAnswer,
  ExerciseBlock,
  ExerciseCurve,
  ExerciseInstance,
  ExerciseMark,
  ExerciseSolution,
  ExerciseTask,
} from "./types.ts";
