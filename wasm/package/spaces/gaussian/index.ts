export { type FullGaussianScenario, withGaussianDefaults } from "./defaults.ts";
export * from "./descent.ts";
export * from "./measures.ts";
