import { nothing, svg } from "lit";
import { svgLabel } from "../../../../base/charts/chart.ts";
import {
  type Block,
  lineHeight,
  moved,
  stacked,
  widest,
  widthOf,
} from "../../../../base/charts/text.ts";
import type { LabelKey } from "./label-key.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function inTwoLines(labels: readonly string[], band: number): Block | undefined {
  const halves = labels.map((label) => label.split(/ (?=[^ ]*$)/));
  if (widest(halves.flat()) > band - 2) {
    return undefined;
  }
  const marks = halves.map((lines, index) =>
    lines.map(
      (line, row) =>
        svg`<text x=${(index + 0.5) * band} y=${26 - 13 * (lines.length - 1 - row)} text-anchor="middle">${svgLabel(line)}</text>`,
    ),
  );
  return { height: 32, marks };
}

function slanted(
  labels: readonly string[],
  band: number,
  margin: number,
  isAbove: boolean,
  key: LabelKey,
): Block {
  const room = Math.min(widest(labels), 72);
  // The labels stand at 35°, whose sine is about 0.6 and cosine about 0.85.
  const height = 0.6 * room + 14;
  const every = Math.ceil(28 / band);
  const place = isAbove ? `${height - 5}) rotate(35` : "11) rotate(-35";
  const marks = labels.map((label, index) => {
    const x = (index + 0.5) * band + 3;
    const text = () => svgLabel(key.fitted(label, Math.min(room, (margin + x) / 0.85)));
    return index % every === every - 1
      ? svg`<text transform="translate(${x} ${place})" text-anchor="end">${text()}</text>`
      : nothing;
  });
  return { height, marks };
}

/** The labels of columns `band` wide, after a margin: level if they fit, or else slanted and thinned. */
export function columnLabels(
  labels: readonly string[],
  band: number,
  margin: number,
  isAbove: boolean,
  key: LabelKey,
): Block {
  const longest = widest(labels);
  const level = (room: number, every: number): Block => ({
    height: lineHeight + 2,
    marks: labels.map((label, index) =>
      index % every === 0
        ? svg`<text x=${(index + 0.5) * band} y="13" text-anchor="middle">${svgLabel(key.fitted(label, room))}</text>`
        : nothing,
    ),
  });
  if (longest <= band - 2) {
    return level(longest, 1);
  }
  if (longest <= 34) {
    return level(longest, Math.ceil((longest + 6) / band));
  }
  return (
    inTwoLines(labels, band) ??
    (band >= 84 ? level(band - 2, 1) : slanted(labels, band, margin, isAbove, key))
  );
}

export interface GridRow {
  label: string;
  height: number;
}

export interface Grid {
  width: number;
  /** The room for the rows' labels. */
  margin: number;
  rows: readonly GridRow[];
  columns: readonly string[];
  key: LabelKey;
  cell(row: number, column: number, box: Box): unknown;
}

/** The most room that the rows' labels may take, in a grid of this width. */
export function labelRoom(width: number): number {
  return 0.42 * width - 9;
}

/** The room that row labels need, up to that. */
export function marginFor(labels: readonly string[], width: number): number {
  return Math.max(44, 9 + Math.min(widest(labels), labelRoom(width)));
}

/** A table of marks. Where rows are too thin for a label each, a tick points at those that have one. */
export function grid({ width, margin, rows, columns, key, cell }: Grid): Block {
  const band = (width - margin) / columns.length;
  const head = columnLabels(columns, band, margin, true, key);
  let top = 0;
  let lastLabel = -Infinity;
  const isDense = rows.some(({ label, height }) => label !== "" && height < 14);
  const marks = rows.map(({ label, height }, row) => {
    const y = top;
    top += height;
    const baseline = y + height / 2 + 4;
    const isLast = row === rows.length - 1;
    const hasRoom = label !== "" && (!isDense || isLast || baseline - lastLabel >= 24);
    lastLabel = hasRoom ? baseline : lastLabel;
    const cells = columns.map((_, column) =>
      cell(row, column, { x: margin + column * band, y, width: band, height }),
    );
    const name = () =>
      svg`<text x=${margin - 7} y=${baseline} text-anchor="end">${svgLabel(key.fitted(label, margin - 8))}</text>`;
    const tick = svg`<path d="M${margin - 5} ${y + height / 2}h4" stroke="var(--edge)" />`;
    return [hasRoom ? [name(), isDense ? tick : nothing] : nothing, cells];
  });
  return stacked([
    { height: head.height, marks: moved(margin, 0, head.marks) },
    { height: top, marks },
  ]);
}

/** A cell tinted from 0 to 1, with its text if there is room. */
export function tintedCell(box: Box, colour: string, strength: number, text: string): unknown {
  const { x, y, width, height } = box;
  const seam = (length: number) => Math.min(1, length / 16);
  const hasRoom = height >= 13 && width >= 31 && widthOf(text) <= width;
  // Halfway between paper and colour, neither ink nor paper would be legible.
  const isDark = strength > 0.62;
  const label = svg`<text x=${x + width / 2} y=${y + height / 2 + 3.5} text-anchor="middle" font-size="11"
    fill=${isDark ? "var(--paper)" : "var(--ink)"}>${text}</text>`;
  return svg`<rect x=${x} y=${y} width=${width - seam(width)} height=${height - seam(height)} fill=${colour}
    fill-opacity=${0.04 + 0.96 * strength}  />${hasRoom ? label : nothing}`;
}
