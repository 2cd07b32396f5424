export { type Assumptions, defaultAssumptions } from "./assumptions.ts";
export { type BoundReport, type BoundResult, checkBounds } from "./bounds.ts";
export { type Refutation, type RefuteOptions, refute } from "./refute.ts";
export { claimsOf, type StatedClaim, termNames } from "./statements.ts";
