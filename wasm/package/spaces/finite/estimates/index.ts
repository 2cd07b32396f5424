export * from "./estimate.ts";
export * from "./learning-curve.ts";
