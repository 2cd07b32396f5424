// The functions that the engine can run in both gaplab.js and site.js. site-api.ts adds the rest.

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
