// What the engine can run in both bundles. site-api.ts has the rest.

export { areInformation } from "#wasm/expression/units.ts";
export * from "#wasm/figures/index.ts";
export {
  catalogue,
  check,
  describeTerms,
  drawExercise,
  estimate,
  evaluate,
  gaussianMeasures,
  markAnswer,
  outcomes,
  solveExercise,
  termNames,
  typeset,
  validate,
  watchExercise,
} from "#wasm/index.ts";
