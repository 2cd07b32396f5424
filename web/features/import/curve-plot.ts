import { html, nothing, svg, type TemplateResult } from "lit";
import { type CurvePoint, toNumber } from "#package";
import { chart, curve, legend, type Scale, type Stroke } from "../../base/charts/chart.ts";
import type { DataTable } from "../../base/export/csv.ts";
import { quantityLabel, seriesColour } from "../../base/text/terms.ts";

export const curveSizes = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000];

type Name = keyof CurvePoint["quantities"];

const strokes: Record<Name, Stroke> = {
  testRisk: { colour: seriesColour(0) },
  trainRisk: { colour: seriesColour(2), isDashed: true },
  gen: { colour: "var(--ink)" },
};
const names = Object.keys(strokes) as Name[];

function marker(left: number, top: number, colour: string, isExact: boolean) {
  return svg`<circle cx=${left} cy=${top} r="3" stroke=${colour} stroke-width="1.3" fill=${isExact ? colour : "var(--paper)"} />`;
}

function series(points: CurvePoint[], name: Name, x: Scale, y: Scale): unknown {
  const { colour } = strokes[name];
  const marks = points.map(({ n, isExact, quantities }) => {
    const { value, low, high } = quantities[name];
    const [from, to] = [y(toNumber(low)), y(toNumber(high))];
    const whisker = `M${x(n)} ${from}V${to}M${x(n) - 5} ${from}h10M${x(n) - 5} ${to}h10`;
    return svg`${isExact ? nothing : svg`<path d=${whisker} stroke=${colour} />`}
      ${marker(x(n), y(toNumber(value)), colour, isExact)}`;
  });
  const line = points.map(({ n, quantities }) => [n, toNumber(quantities[name].value)] as const);
  return [curve(line, x, y, strokes[name]), marks];
}

/** The two risks against n, with the gap between them as gen, and a mark at the reader's own n. */
export function drawCurve(points: CurvePoint[], n: number, width: number): TemplateResult {
  const highs = points.flatMap(({ quantities }) =>
    names.map((name) => toNumber(quantities[name].high)),
  );
  const frame = {
    width,
    height: 290,
    description: "The test risk, the training risk and gen against the size n of the dataset.",
    x: { label: "n, the size of the dataset", values: curveSizes, isLogarithmic: true },
    y: { label: "loss", values: [0, ...highs] },
  };
  const plot = chart(frame, (x, y) => {
    const [bottom, top] = y.range();
    // Near an end of the axis, the label points inwards.
    const anchor = n < 3 ? "start" : n > 400 ? "end" : "middle";
    const here = svg`<line x1=${x(n)} x2=${x(n)} y1=${bottom} y2=${top} stroke="var(--edge)" stroke-dasharray="2 3" />
      <text x=${x(n)} y=${(top ?? 0) - 4} text-anchor=${anchor} fill="var(--muted)">n = ${n}</text>`;
    return [
      n <= Math.max(...curveSizes) ? here : nothing,
      names.map((name) => series(points, name, x, y)),
    ];
  });
  const entries = names.map((name) => ({ label: quantityLabel(name), ...strokes[name] }));
  return html`${plot}${legend(entries, width)}`;
}

export function curveTable(points: CurvePoint[]): DataTable {
  return {
    columns: ["n", "method", ...names.flatMap((name) => [name, `${name} low`, `${name} high`])],
    rows: points.map(({ n, isExact, quantities }) => [
      n,
      isExact ? "exact" : "estimate",
      ...names.flatMap((name) => {
        const { value, low, high } = quantities[name];
        return [value, low, high].map(toNumber);
      }),
    ]),
  };
}
