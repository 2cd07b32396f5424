// The functions that the engine can run in both gaplab.js and site.js. site-api.ts adds the rest.

import { type StatementOutline, sharedOutlines } from "#package";

export {
  areInformation,
  bayesTables,
  catalogue,
  checkWithoutNoise as check,
  describeTerms,
  drawExercise,
  estimate,
  evaluateWithoutNoise as evaluate,
  gaussianMeasures,
  logRatioLaws,
  markAnswer,
  outcomes,
  positionLaws,
  problemAtFocus,
  regressionPicture,
  sampleOutcomes,
  solveExercise,
  solveProblem,
  sweep,
  termNames,
  triangles,
  typeset,
  validate,
  watchExercise,
} from "#package";
export { faultsOf } from "../scenario/faults.ts";

/** One result of the catalogue, which is too large to send to a page that shows only that one. */
export async function outlineOfResult(id: string): Promise<StatementOutline | undefined> {
  return (await sharedOutlines()).find((each) => each.id === id);
}
