export { type FullGaussianScenario, withGaussianDefaults } from "../scenario/gaussian-defaults.ts";
export * from "./descent.ts";
export * from "./measures.ts";
