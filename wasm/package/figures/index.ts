// What the page's figures draw. These reach its Worker, but are no part of the package's API.
// Their numbers are JavaScript's own: they may be infinite, or NaN where undefined.

export * from "../spaces/finite/figures/problem-solution.ts";
export * from "../spaces/finite/figures/walks.ts";
export * from "./sweep.ts";
export { sweptPath } from "./sweep-plan.ts";
export * from "./triangle.ts";
