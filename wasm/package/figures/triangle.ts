import type * as Bound from "#core/module.js";
import { evaluateWithoutNoise } from "../checking/without-noise.ts";
import { callCore, type WorkOptions } from "../core.ts";
import type { Scenario } from "../spaces/registry.ts";
import { toNumber } from "../support/value.ts";

export interface Triangle extends Bound.Triangle {
  squares: number[];
  /** Why a side is not computed. */
  reason?: string;
}

/** Builds triangles from expressions for the squares of their sides, each with its base first. */
export async function triangles(
  scenario: Scenario,
  sides: string[][],
  options: WorkOptions = {},
): Promise<Triangle[]> {
  const values = await evaluateWithoutNoise(scenario, sides.flat(), options);
  const built: Triangle[] = [];
  for (const { length } of sides) {
    const own = values.splice(0, length);
    const squares = own.map(({ value }) => toNumber(value));
    const tolerance = own.reduce((sum, side) => sum + (side.tolerance || 0), 0);
    const triangle = await callCore((core) => core.triangleOf(squares, tolerance));
    built.push({ ...triangle, squares, reason: own.find((side) => side.reason)?.reason });
  }
  return built;
}
