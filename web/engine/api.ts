// What the engine can run in both bundles. site-api.ts has the rest.

export { areInformation } from "#wasm/expression/units.ts";
export * from "#wasm/figures/index.ts";
export {
  catalogue,
  describeTerms,
  drawExercise,
  estimate,
  gaussianMeasures,
  markAnswer,
  outcomes,
  solveExercise,
  termNames,
  typeset,
  validate,
  watchExercise,
} from "#wasm/index.ts";
export {
  checkWithoutNoise as check,
  evaluateWithoutNoise as evaluate,
} from "#wasm/without-noise.ts";
export { faultsOf } from "../scenario/faults.ts";
