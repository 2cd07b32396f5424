import { scaleLinear } from "d3-scale";
import { css, html, nothing, svg, type TemplateResult } from "lit";
import { legend, svgLabel } from "../../../base/charts/chart.ts";
import type { DataTable } from "../../../base/export/csv.ts";
import { formatNumber } from "../../../base/ui/display.ts";

export interface Series {
  label: string;
  colour: string;
  /** Tells it from its neighbour without colour. */
  isHollow?: boolean;
  values: number[];
}

export interface BarPanel {
  heading: string;
  series: Series[];
  /** Values that the scale covers whatever the bars are, so that it holds still. */
  covers: number[];
  /** A level to mark with a dashed line. */
  level?: number;
}

/** A sketch's figure, with its controls beside it where there is room. */
export const sketchStyles = css`
  :host { container-type: inline-size; }
  .sketch { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.8em 2em; }
  @container (min-width: 38em) { .sketch { grid-template-columns: minmax(0, 1fr) 16.5em; } }
`;

const panelHeight = 140;

function box(
  { colour, isHollow }: Series,
  x: number,
  y: number,
  width: number,
  height: number,
): unknown {
  return svg`<rect x=${x} y=${y} width=${width} height=${height} fill=${colour} fill-opacity=${isHollow ? 0.12 : 0.85} stroke=${colour} />`;
}

function panel(
  { heading, series, covers, level }: BarPanel,
  cellWidth: number,
  width: number,
): unknown {
  const finite = [0, ...covers, ...series.flatMap(({ values }) => values)].filter(Number.isFinite);
  const [low, high] = [Math.min(...finite), Math.max(...finite)];
  // Room is left for the heading above, and for the numbers of negative bars below.
  const y = scaleLinear([low, high], [panelHeight - (low < 0 ? 20 : 6), 46]);
  const barWidth = Math.min(44, (cellWidth - 8) / series.length);
  const bars = series.map((each, place) =>
    each.values.map((value, cell) => {
      const middle = (cell + 0.5) * cellWidth + (place - (series.length - 1) / 2) * barWidth;
      const end = Number.isNaN(value) ? y(0) : y(Math.min(value, high));
      return svg`${box(each, middle - barWidth / 2 + 2, Math.min(end, y(0)), barWidth - 4, Math.abs(end - y(0)))}
        <text x=${middle} y=${value < 0 ? end + 13 : end - 4} text-anchor="middle" fill=${each.colour}
          font-size=${value === Infinity ? 18 : 12}>${formatNumber(value, 2)}</text>`;
    }),
  );
  return svg`<text y="20" fill="var(--muted)">${svgLabel(heading)}</text>
    <line x2=${width} y1=${y(0)} y2=${y(0)} stroke="var(--edge)" />
    ${level === undefined ? nothing : svg`<line x2=${width} y1=${y(level)} y2=${y(level)} stroke="var(--edge)" stroke-dasharray="3 4" />`}
    ${bars}`;
}

/** Panels of bars, one under another, over the same cells. */
export function barPanels(cells: string[], panels: BarPanel[], width: number): TemplateResult {
  const cellWidth = width / cells.length;
  const bottom = panels.length * panelHeight;
  const all = panels.flatMap(({ series }) => series);
  const inWords = ({ label, values }: Series) => {
    const entries = values.map((value, cell) => `${cells[cell]} ${formatNumber(value, 2)}`);
    return `${withoutMarkup(label)}: ${entries.join(", ")}.`;
  };
  const description = all.map(inWords).join(" ");
  const entries = panels
    .flatMap(({ series }) => (series.length > 1 ? series : []))
    .map((each) => ({ ...each, swatch: svg`${box(each, 3, 3, 12, 12)}` }));
  return html`${legend(entries, width)}
    <svg role="img" aria-label=${description} width=${width} viewBox="0 0 ${width} ${bottom + 16}">
      ${panels.map((each, index) => svg`<g transform="translate(0 ${index * panelHeight})">${panel(each, cellWidth, width)}</g>`)}
      ${cells.map((name, cell) => svg`<text x=${(cell + 0.5) * cellWidth} y=${bottom + 12} text-anchor="middle">${name}</text>`)}
    </svg>`;
}

/** `P_{1}` becomes `P1`. */
function withoutMarkup(label: string): string {
  return label.replace(/_\{(.*?)\}/g, "$1");
}

export function barTable(cells: string[], panels: BarPanel[]): DataTable {
  const all = panels.flatMap(({ series }) => series);
  return {
    columns: ["model", ...all.map(({ label }) => withoutMarkup(label))],
    rows: cells.map((name, cell) => [name, ...all.map(({ values }) => values[cell] ?? "")]),
  };
}
