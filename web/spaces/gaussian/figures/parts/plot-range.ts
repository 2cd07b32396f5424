import { scaleLinear } from "d3-scale";
import type { GaussianMeasures } from "#package";
import { extentOf } from "../../../../base/charts/chart.ts";
import { isWorstCase } from "../../../common/normal/drawn-measures.ts";
import { bellOf, heightAt, type Span } from "./shapes.ts";

/** What the figure shows of the line and its densities, or of the plane. */
export interface PlotRange {
  x: Span;
  y: Span;
}

/**
 * What must be in sight: three standard deviations on the line, and a little more than the ellipses
 * in the plane. A worst case is left out, so that the reader sees it leave the plot as β falls.
 */
function neededFor({ measures, outer }: GaussianMeasures): PlotRange {
  const components = measures.flatMap(({ name, components }) =>
    isWorstCase(name) ? [] : components,
  );
  const along = (axis: number, reach: number) =>
    extentOf([
      outer[axis] ?? 0,
      ...components.flatMap(({ mean, covariance }) => {
        const radius = reach * Math.sqrt(covariance[axis]?.[axis] ?? 0);
        return [(mean[axis] ?? 0) - radius, (mean[axis] ?? 0) + radius];
      }),
    ]);
  if (outer.length > 1) {
    return { x: along(0, 2.1), y: along(1, 2.1) };
  }
  const peaks = components.map(bellOf).map((bell) => heightAt([bell], bell.centre));
  return { x: along(0, 3), y: [0, Math.max(0, ...peaks.filter(Number.isFinite)) || 1] };
}

function lengthOf([from, to]: Span): number {
  return to - from;
}

function widened([from, to]: Span, length: number): Span {
  return [(from + to - length) / 2, (from + to + length) / 2];
}

/** Keeps the old span while it covers what is needed and is not far wider, so that the axes hold still. */
function keptIfItFits(needed: Span, old: Span | undefined, fresh: Span): Span {
  const serves = old && old[0] <= needed[0] && old[1] >= needed[1];
  return serves && lengthOf(old) < 2.5 * lengthOf(needed) ? old : fresh;
}

export function rangeFor(found: GaussianMeasures, old?: PlotRange): PlotRange {
  const { x, y } = neededFor(found);
  const isOnLine = found.outer.length === 1;
  return {
    x: keptIfItFits(x, old?.x, widened(x, (isOnLine ? 1.2 : 1) * lengthOf(x))),
    y: keptIfItFits(y, old?.y, y),
  };
}

/** Gives both coordinates one scale, in a plot that is `aspect` times as wide as it is high. */
export function withEqualScales({ x, y }: PlotRange, aspect: number): PlotRange {
  const tallEnough = widened(y, Math.max(lengthOf(y), lengthOf(x) / aspect));
  // The chart rounds its vertical axis in this way.
  const [bottom = 0, top = 1] = scaleLinear(tallEnough, [0, 1]).nice(5).domain();
  return { x: widened(x, aspect * (top - bottom)), y: [bottom, top] };
}
