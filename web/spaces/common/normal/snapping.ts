import type { Scale } from "../../../base/charts/chart.ts";

/** The step by which a handle moves: a power of ten between a fifth of a pixel and two pixels. */
export function stepOf(scale: Scale): number {
  return 10 ** Math.ceil(Math.log10(Math.abs(scale.invert(1) - scale.invert(0)) / 5));
}

export function snapped(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12));
}
