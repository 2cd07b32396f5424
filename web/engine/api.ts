export { areInformation } from "#wasm/expression/units.ts";
export * from "#wasm/figures/index.ts";
export * from "#wasm/index.ts";
