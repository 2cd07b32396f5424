// How the parts of a regression picture are drawn.

import { nothing, svg } from "lit";
import type { Band } from "#package";
import {
  type LegendEntry,
  nearPlot,
  type Scale,
  type Stroke,
  toTenths,
} from "../../../../base/charts/chart.ts";

export interface Scales {
  x: Scale;
  y: Scale;
}

/** A band or a bar reaches this many standard deviations to each side. */
export const reach = 2;

/** The values at their places, from left to right. Listed inputs may be in any order. */
function cornersOf(
  places: readonly number[],
  values: readonly number[],
  { x, y }: Scales,
): string[] {
  const placeAt = (index: number) => places[index] ?? 0;
  return [...values.keys()]
    .filter((index) => Number.isFinite(values[index]))
    .sort((one, other) => placeAt(one) - placeAt(other))
    .map((index) => `${toTenths(x(placeAt(index)))},${toTenths(nearPlot(y(values[index] ?? 0)))}`);
}

export function line(
  places: readonly number[],
  values: readonly number[],
  scales: Scales,
  { colour, width = 2, isDashed }: Stroke,
  opacity = 1,
): unknown {
  const corners = cornersOf(places, values, scales);
  return svg`<polyline points=${corners.join(" ")} fill="none" stroke=${colour} stroke-width=${width}
    stroke-opacity=${opacity} stroke-linejoin="round" stroke-dasharray=${isDashed ? "5 4" : nothing} />`;
}

/** The band's upper edge for a `side` of 1, and its lower edge for −1. */
export function edgeOf({ centre, deviation }: Band, side: number): number[] {
  return centre.map((value, index) => value + side * reach * (deviation[index] ?? 0));
}

function ribbon(
  places: readonly number[],
  band: Band,
  scales: Scales,
  colour: string,
  opacity: number,
): unknown {
  const upper = cornersOf(places, edgeOf(band, 1), scales);
  const lower = cornersOf(places, edgeOf(band, -1), scales);
  const corners = [...upper, ...lower.reverse()];
  return svg`<polygon points=${corners.join(" ")} fill=${colour} fill-opacity=${opacity} />`;
}

/** A measure on the models: a ribbon and its mean curve. One in front also shows curves drawn from it. */
export function curveBand(
  grid: readonly number[],
  band: Band,
  scales: Scales,
  stroke: Stroke,
  isInFront: boolean,
): unknown {
  const { colour } = stroke;
  const isRandom = band.deviation.some((deviation) => deviation > 0);
  const edges = [edgeOf(band, 1), edgeOf(band, -1)];
  const thinLines = isInFront ? band.draws : edges;
  return [
    ribbon(grid, band, scales, colour, isInFront ? 0.15 : 0.04),
    isRandom
      ? thinLines.map((values) => line(grid, values, scales, { colour, width: 0.8 }, 0.38))
      : nothing,
    line(grid, band.centre, scales, { ...stroke, width: isInFront ? 2.5 : 1.25 }),
  ];
}

/** Where a measure's bar stands beside each input, and how wide it is, in pixels. */
export interface BarPlace {
  shift: number;
  width: number;
}

/** A measure on the points: a bar and its mean at each input. A wide one also shows responses drawn from it. */
export function responseBars(
  inputs: readonly number[],
  band: Band,
  { x, y }: Scales,
  colour: string,
  { shift, width }: BarPlace,
): unknown {
  const [upper, lower] = [edgeOf(band, 1), edgeOf(band, -1)];
  const top = (value = 0) => toTenths(nearPlot(y(value)));
  const path = (segment: (index: number) => string) =>
    inputs.map((at, index) => `M${toTenths(x(at) + shift)} ${segment(index)}`).join("");
  // A round cap on a line of no length is a dot, so one path draws a dot at every input.
  const dots = (values: readonly number[]) => path((index) => `${top(values[index])}h0`);
  const isWide = width > 3;
  return svg`<g fill="none" stroke=${colour} stroke-linecap="round">
    <path d=${path((index) => `${top(upper[index])}V${top(lower[index])}`)} stroke-width=${width} stroke-opacity=${isWide ? 0.18 : 0.45} />
    <path d=${isWide ? band.draws.slice(0, 3).map(dots).join("") : ""} stroke-width="2" stroke-opacity="0.5" />
    <path d=${dots(band.centre)} stroke-width=${Math.max(3, width)} />
  </g>`;
}

/** At each input, an arrow from one mean response to another. Short ones are left out. */
export function arrows(
  inputs: readonly number[],
  [from, to]: [Band, Band],
  { x, y }: Scales,
  colour: string,
): unknown {
  // The head stops short of the mean's dot.
  const gap = 4;
  const paths = inputs.map((at, index) => {
    const [start = 0, end = 0] = [y(from.centre[index] ?? 0), y(to.centre[index] ?? 0)].map(
      nearPlot,
    );
    const way = Math.sign(end - start);
    const isSeen = Math.abs(end - start) > 2 * gap;
    const head = `m-3 ${-4 * way}l3 ${4 * way}l3 ${-4 * way}`;
    return isSeen ? `M${x(at)} ${start}V${end - way * gap}${head}` : "";
  });
  return svg`<path d=${paths.join("")} fill="none" stroke=${colour} stroke-width="1.4" stroke-linejoin="round" />`;
}

export function bandEntry(label: string, { colour, isDashed }: Stroke): LegendEntry {
  const swatch = svg`<rect y="3" width="18" height="12" fill=${colour} fill-opacity="0.18" />
    <line x2="18" y1="9" y2="9" stroke=${colour} stroke-width="2" stroke-dasharray=${isDashed ? "5 3" : nothing} />`;
  return { label, colour, swatch };
}

export function barEntry(label: string, colour: string): LegendEntry {
  const swatch = svg`<path d="M11 3V15" stroke=${colour} stroke-width="6" stroke-opacity="0.25" stroke-linecap="round" />
    <circle cx="11" cy="9" r="3.2" fill=${colour} />`;
  return { label, colour, swatch };
}
