import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { line } from "d3-shape";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { formatNumber } from "../ui/display.ts";

export type Scale = ScaleContinuousNumeric<number, number>;
export type Point = readonly [x: number, y: number];

export interface Axis {
  label: string;
  /** The axis covers those of these that are finite. */
  values: readonly number[];
  isLogarithmic?: boolean;
  isWhole?: boolean;
  /** For a vertical axis that should end close to its values, even between two ticks. */
  isSnug?: boolean;
}

/** The content of an SVG `<text>`, with `_{…}` lowered as a subscript. */
export function svgLabel(label: string): SVGTemplateResult[] {
  return label
    .split(/_\{(.*?)\}/)
    .map((part, index) =>
      index % 2 === 1
        ? svg`<tspan dy="3" font-size="80%">${part}</tspan>`
        : svg`<tspan dy=${index > 0 ? -3 : 0}>${part || "\u200b"}</tspan>`,
    );
}

/** The same for HTML. */
export function htmlLabel(label: string): (TemplateResult | string)[] {
  const parts = label.split(/_\{(.*?)\}/);
  return parts.map((part, index) => (index % 2 === 1 ? html`<sub>${part}</sub>` : part));
}

/** A span that covers the finite values, and is never empty. */
export function extentOf(values: readonly number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  const low = finite.reduce((least, value) => Math.min(least, value), finite[0] ?? 0);
  const high = finite.reduce((most, value) => Math.max(most, value), finite[0] ?? 0);
  // Doubles have 16 digits and sums lose a few, so a span under 10⁻¹² is only rounding error.
  const isFlat = high - low <= 1e-12 * Math.max(1, Math.abs(high));
  const margin = Math.abs(high) > 1e-12 ? Math.abs(high) / 2 : 1;
  return isFlat ? [low - margin, high + margin] : [low, high];
}

function scaleOf(axis: Axis, range: [number, number]): Scale {
  return axis.isLogarithmic
    ? scaleLog(extentOf(axis.values.filter((value) => value > 0)), range)
    : scaleLinear(extentOf(axis.values), range);
}

/** About `count` ticks. A crowded logarithmic axis keeps 1, 2 and 5 of each decade, or only 1. */
function ticksOf(axis: Axis, scale: Scale, count: number): number[] {
  const ticks = scale.ticks(count).filter((tick) => !axis.isWhole || Number.isInteger(tick));
  if (!axis.isLogarithmic || ticks.length <= count + 1) {
    return ticks;
  }
  const leading = (tick: number) => tick.toExponential(0).charAt(0);
  const round = ticks.filter((tick) => "125".includes(leading(tick)));
  return round.length <= count + 1 ? round : round.filter((tick) => leading(tick) === "1");
}

export interface ChartFrame {
  width: number;
  height: number;
  /** The text alternative. */
  description: string;
  x: Axis;
  y: Axis;
}

/** Axes and a grid, with `marks` drawn on them. */
export function chart(frame: ChartFrame, marks: (x: Scale, y: Scale) => unknown): TemplateResult {
  const { width, height } = frame;
  const bottom = height - 38;
  const y = scaleOf(frame.y, [bottom, 26]).nice(frame.y.isSnug ? 15 : 5);
  const yTicks = ticksOf(frame.y, y, 5);
  // Room for the longest tick label, at 7 pixels a character.
  const left = 12 + 7 * Math.max(2, ...yTicks.map((tick) => formatNumber(tick).length));
  const right = width - 14;
  const x = scaleOf(frame.x, [left, right]);
  const rows = yTicks.map(
    (tick) => svg`
      <line x1=${left} x2=${right} y1=${y(tick)} y2=${y(tick)} stroke=${tick === 0 ? "var(--edge)" : "var(--rule)"} />
      <text x=${left - 6} y=${y(tick) + 4} text-anchor="end" fill="var(--muted)">${formatNumber(tick)}</text>`,
  );
  const columns = ticksOf(frame.x, x, Math.max(3, Math.floor(width / 80))).map(
    (tick) => svg`
      <line x1=${x(tick)} x2=${x(tick)} y1=${bottom} y2=${bottom + 4} stroke="var(--edge)" />
      <text x=${x(tick)} y=${bottom + 17} text-anchor="middle" fill="var(--muted)">${formatNumber(tick)}</text>`,
  );
  return html`<svg role="img" aria-label=${frame.description} width=${width} viewBox="0 0 ${width} ${height}">
    ${rows}${columns}
    <text x="0" y="12" fill="var(--muted)">${svgLabel(frame.y.label)}</text>
    <text x=${(left + right) / 2} y=${height - 4} text-anchor="middle" fill="var(--muted)">${svgLabel(frame.x.label)}</text>
    ${marks(x, y)}
  </svg>`;
}

export interface Stroke {
  colour: string;
  isDashed?: boolean;
  width?: number;
}

/** Keeps a coordinate within 5000 pixels. Browsers draw a line to 10¹² slowly, and drop its dashes. */
export function nearPlot(pixels: number): number {
  return Math.max(-5000, Math.min(5000, pixels));
}

/** For the text of a long path. It takes half the time of `toFixed`. */
export function toTenths(pixels: number): number {
  return Math.round(10 * pixels) / 10;
}

/** A line through the points, broken where a value is infinite or undefined. */
export function curve(
  points: readonly Point[],
  x: Scale,
  y: Scale,
  stroke: Stroke,
): SVGTemplateResult {
  const path = line<Point>(
    (point) => x(point[0]),
    (point) => nearPlot(y(point[1])),
  ).defined((point) => Number.isFinite(x(point[0]) + y(point[1])));
  return svg`<path d=${path(points) ?? nothing} fill="none" stroke=${stroke.colour} stroke-linejoin="round"
    stroke-width=${stroke.width ?? 2} stroke-dasharray=${stroke.isDashed ? "5 4" : nothing} />`;
}

export interface LegendEntry extends Stroke {
  label: string;
  /** Drawn in an 18 × 18 box, in place of the line. */
  swatch?: SVGTemplateResult;
}

/** In letters, without the marks of subscripts. */
function lengthOf(label: string): number {
  return label.replace(/_\{|\}/g, "").length;
}

/** Joins words into lines, each as long as still `fits`. */
export function wrapped(words: readonly string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/** Drawn as SVG, so that it is exported with its figure. */
export function legend(entries: readonly LegendEntry[], width: number): TemplateResult {
  const lineHeight = 19;
  const letterWidth = 6.4;
  const indent = 23;
  let left = 0;
  let top = 0;
  const items = entries.map(({ label, colour, isDashed, swatch }) => {
    const itemWidth = 36 + letterWidth * lengthOf(label);
    if (left > 0 && left + itemWidth > width) {
      left = 0;
      top += lineHeight;
    }
    const lines = wrapped(
      label.split(" "),
      (line) => letterWidth * lengthOf(line) <= width - indent,
    );
    const item = svg`<g transform="translate(${left} ${top})">
      ${swatch ?? svg`<line x2="18" y1="9" y2="9" stroke=${colour} stroke-width="3" stroke-dasharray=${isDashed ? "5 3" : nothing} />`}
      ${lines.map((text, row) => svg`<text x=${indent} y=${13 + row * lineHeight}>${svgLabel(text)}</text>`)}
    </g>`;
    left += itemWidth;
    top += (lines.length - 1) * lineHeight;
    return item;
  });
  return html`<svg width=${width} viewBox="0 0 ${width} ${top + lineHeight}">${items}</svg>`;
}
