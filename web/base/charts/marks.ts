import { type SVGTemplateResult, svg } from "lit";
import type { LegendEntry } from "./chart.ts";

const outlines = {
  circle: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0 -9 0",
  diamond: "M0 -6L6 0L0 6L-6 0Z",
  square: "M-4 -4H4V4H-4Z",
  triangle: "M0 -5.5L5.5 4H-5.5Z",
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
  return svg`<path transform="translate(${x} ${y}) scale(${size})" d=${outlines[shape]}
    fill=${isHollow ? "var(--paper)" : colour} stroke=${isHollow ? colour : "var(--paper)"}
    stroke-width=${isHollow ? 1.6 : 1} />`;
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
