export * from "./building-blocks.ts";
export {
  type AssertionOutline,
  type ClaimOutline,
  catalogue,
  describeTerms,
  type StatementOutline,
  type TermOutline,
  titleOf,
} from "./catalogue.ts";
export * from "./check.ts";
export * from "./conjectures/index.ts";
export { heapBytesInUse, type WorkOptions } from "./core.ts";
export { type Fault, InputError } from "./errors.ts";
export * from "./estimates/index.ts";
export * from "./evaluate.ts";
export * from "./exercises/index.ts";
export { readNumber, type Typed } from "./expression/number.ts";
export type { Relation } from "./expression/syntax.ts";
export { typeset } from "./expression/tex.ts";
export * from "./gaussian/index.ts";
export * from "./import/index.ts";
export * from "./optimisation.ts";
export * from "./outcomes.ts";
export type * from "./report.ts";
export { type FullFiniteScenario, withDefaults } from "./scenario/defaults.ts";
export { formatScenario, parseScenario } from "./scenario/file.ts";
export { readScenario } from "./scenario/schema.ts";
export type * from "./scenario/types.ts";
export { validate } from "./validate.ts";
export * from "./value.ts";
