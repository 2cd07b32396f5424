// The parts of a model's picture, which the large picture and the small ones share.

import { type ContourMultiPolygon, contours } from "d3-contour";
import { svg } from "lit";
import type { RunPoints, Sketch } from "#package";
import { curve, type Point, type Scale, toTenths } from "../../../base/charts/chart.ts";
import { classColour } from "./classes.ts";

export interface Scales {
  x: Scale;
  y: Scale;
}

/** A plane of two inputs suits classes only. Otherwise predictions are set against their targets. */
export function shapeOf({ shape }: Sketch, classCount: number): Sketch["shape"] {
  return shape === "plane" && classCount === 0 ? "scatter" : shape;
}

/** Points of one class would hide each other, so they are spread evenly over a short stretch. */
function spread(value: number, index: number, step: number): number {
  return value + 0.5 * (((index * step) % 1) - 0.5);
}

/** Where each point is drawn, in the units of the axes. */
export function placesOf(points: RunPoints, shape: Sketch["shape"], classCount: number): Point[] {
  // Powers of the plastic number, whose multiples fill a square evenly.
  const [across, up] = [0.7548776662, 0.569840291];
  const predictsClasses = classCount > 0 && points.predictions.every(Number.isInteger);
  return points.y.map((target, index): Point => {
    const [first = 0, second = 0] = points.x[index] ?? [];
    if (shape !== "scatter") {
      return [first, shape === "plane" ? second : target];
    }
    const prediction = points.predictions[index] ?? 0;
    return [
      classCount > 0 ? spread(target, index, across) : target,
      predictsClasses ? spread(prediction, index, up) : prediction,
    ];
  });
}

/** One path for many dots: a round cap on a line of no length is a dot. */
export function dots(places: Point[], { x, y }: Scales, colour: string, size: number, opacity = 1) {
  const path = places.map(([at, up]) => `M${toTenths(x(at))} ${toTenths(y(up))}h0`).join("");
  return svg`<path d=${path} stroke=${colour} stroke-width=${size} stroke-opacity=${opacity} stroke-linecap="round" />`;
}

export function placesOfClass(places: Point[], { y }: RunPoints, label: number): Point[] {
  return places.filter((_, index) => y[index] === label);
}

/** The outline of the cells whose value is at least `level`. */
function regionPath(sketch: Sketch, values: number[], level: number, { x, y }: Scales): string {
  const { resolution, xRange, yRange } = sketch;
  const along = ([low, high]: [number, number], cells = 0) =>
    low + ((high - low) * cells) / resolution;
  const region: ContourMultiPolygon = contours()
    .size([resolution, resolution])
    .contour(values, level);
  const corner = ([across, up]: number[]) =>
    `${toTenths(x(along(xRange, across)))} ${toTenths(y(along(yRange, up)))}`;
  return region.coordinates
    .flat()
    .map((ring) => `M${ring.map(corner).join("L")}Z`)
    .join("");
}

/** How strongly the model favours a class in each cell, from 0 to 1. */
function supportFor(label: number, { grid }: Sketch, classCount: number): number[] {
  if (classCount > 2) {
    return grid.map((prediction) => Number(prediction === label));
  }
  // A tie goes to class 0, so it must fall just short of one half for class 1.
  const ones = grid.map((probability) => (probability === 0.5 ? 0.499 : probability));
  return label === 1 ? ones : ones.map((probability) => 1 - probability);
}

/** Each class's region, shaded once more for each of `levels` that the model's support reaches. */
export function regions(sketch: Sketch, classCount: number, scales: Scales, levels: number[]) {
  const deepest = 0.22;
  return Array.from({ length: classCount }, (_, label) => {
    const support = supportFor(label, sketch, classCount);
    return levels.map(
      (level) => svg`<path d=${regionPath(sketch, support, level, scales)} fill-rule="evenodd"
        fill=${classColour(label)} fill-opacity=${deepest / levels.length} />`,
    );
  });
}

export function boundary(sketch: Sketch, classCount: number, scales: Scales) {
  const paths = Array.from({ length: classCount - 1 }, (_, index) =>
    regionPath(sketch, supportFor(index + 1, sketch, classCount), 0.5, scales),
  );
  return svg`<path d=${paths.join("")} fill="none" stroke="var(--ink)" stroke-opacity="0.7" stroke-width="1.2" stroke-linejoin="round" />`;
}

export function fittedCurve({ grid, xRange: [low, high] }: Sketch, scales: Scales, width: number) {
  const step = (high - low) / (grid.length - 1);
  const points = grid.map((value, index): Point => [low + index * step, value]);
  return curve(points, scales.x, scales.y, { colour: "var(--ink)", width });
}

/** Where a prediction equals its target. */
export function perfectLine(scales: Scales) {
  const ends = scales.x.domain().map((end): Point => [end, end]);
  return curve(ends, scales.x, scales.y, { colour: "var(--edge)", width: 1, isDashed: true });
}

/** The ranges of the two axes. */
export function rangesOf(sketch: Sketch, classCount: number): [x: number[], y: number[]] {
  if (shapeOf(sketch, classCount) !== "scatter") {
    return [sketch.xRange, sketch.yRange];
  }
  if (classCount > 0) {
    const range = [-0.4, classCount - 0.6];
    return [range, range];
  }
  const [low, high] = [Math.min(...sketch.training.y), Math.max(...sketch.training.y)];
  const margin = (high - low) / 4 || 1;
  const range = sketch.shape === "scatter" ? sketch.yRange : [low - margin, high + margin];
  return [range, range];
}
