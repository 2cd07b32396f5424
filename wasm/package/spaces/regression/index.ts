export { type FullRegressionScenario, withRegressionDefaults } from "./defaults.ts";
export * from "./picture.ts";
export type {
  EvenInputs,
  Features,
  RegressionAlgorithm,
  RegressionMeasure,
  RegressionScenario,
  Truth,
} from "./scenario.ts";
