import { type SVGTemplateResult, svg } from "lit";
import type { LegendEntry } from "./chart.ts";

/** Each starts from the shape's centre, and `unit` scales its lengths. */
const outlines = {
  circle(unit: number) {
    const radius = 4.5 * unit;
    const arc = `a${radius} ${radius} 0 1 0`;
    return `m${-radius} 0${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
  },
  diamond(unit: number) {
    const half = 6 * unit;
    return `m0 ${-half}l${half} ${half}l${-half} ${half}l${-half} ${-half}Z`;
  },
  square(unit: number) {
    const side = 8 * unit;
    return `m${-side / 2} ${-side / 2}h${side}v${side}h${-side}Z`;
  },
  triangle(unit: number) {
    const half = 5.5 * unit;
    return `m0 ${-half}l${half} ${9.5 * unit}h${-2 * half}Z`;
  },
};

export type Shape = keyof typeof outlines;
export const shapes = Object.keys(outlines) as Shape[];

export interface Marker {
  shape: Shape;
  colour: string;
  isHollow?: boolean;
}

export function marker(x: number, y: number, look: Marker, size = 1): SVGTemplateResult {
  const { shape, colour, isHollow } = look;
  // A `transform` on each of many markers would slow every frame of the page.
  return svg`<path d="M${x} ${y}${outlines[shape](size)}"
    fill=${isHollow ? "var(--paper)" : colour} stroke=${isHollow ? colour : "var(--paper)"}
    stroke-width=${size * (isHollow ? 1.6 : 1)} />`;
}

export function markerEntry(label: string, look: Marker): LegendEntry {
  return { label, colour: look.colour, swatch: marker(11, 9, look) };
}

export function areaEntry(label: string, colour: string, opacity = 1): LegendEntry {
  const swatch = svg`<rect x="5" y="3" width="12" height="12" fill=${colour} fill-opacity=${opacity} />`;
  return { label, colour, swatch };
}

/** Text that stays legible over lines and bars. */
export function outlinedText(
  x: number,
  y: number,
  content: unknown,
  anchor = "middle",
  colour = "var(--ink)",
): SVGTemplateResult {
  return svg`<text x=${x} y=${y} text-anchor=${anchor} fill=${colour} stroke="var(--paper)"
    stroke-width="3" stroke-linejoin="round" paint-order="stroke">${content}</text>`;
}

export function cross(x: number, y: number, colour = "var(--ink)", width = 2): SVGTemplateResult {
  return svg`<path d="M${x - 4} ${y - 4}l8 8m0 -8l-8 8" stroke=${colour} stroke-width=${width} />`;
}

/** How to align a label at `x` so that it stays in the drawing: centred only between the limits. */
export function anchorWithin(x: number, low: number, high: number): "start" | "middle" | "end" {
  if (x > high) {
    return "end";
  }
  return x < low ? "start" : "middle";
}
