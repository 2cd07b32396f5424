import { scaleLinear } from "d3-scale";
import { html, nothing, svg, type TemplateResult } from "lit";
import { curve, legend, type Point, type Stroke, toTenths } from "../../../base/charts/chart.ts";
import { type Marker, marker, markerEntry } from "../../../base/charts/marks.ts";
import type { DataTable } from "../../../base/export/csv.ts";
import { testColour, trainColour } from "../draws/gap-chart.ts";
import { type Scene, stepCount } from "./model.ts";

const trainMarker: Marker = { shape: "circle", colour: trainColour };
const testMarker: Marker = { shape: "circle", colour: testColour, isHollow: true };
const fitStroke: Stroke = { colour: "var(--ink)", width: 2.5 };
const drawStroke: Stroke = { colour: "var(--muted)", width: 0.8 };
const truthStroke: Stroke = { colour: "var(--edge)", width: 1.25, isDashed: true };
/** The wave and three standard deviations of the noise. The frame holds still for every dataset. */
const reach = 2.5;

/** The two sets of points, each joined to the curve that was fitted to the first. */
export function fitPlot(scene: Scene, width: number): TemplateResult {
  const { picture, responses, freshResponses, fitted, state } = scene;
  const { inputs, grid, output, truthCurve } = picture;
  const height = width < 420 ? 190 : 350;
  const x = scaleLinear([grid[0] ?? 0, grid.at(-1) ?? 1], [12, width - 12]);
  const y = scaleLinear([-reach, reach], [height, 0]);
  const line = (heights: number[], stroke: Stroke) => {
    const points = grid.map((at, index): Point => [at, heights[index] ?? Number.NaN]);
    return curve(points, x, y, stroke);
  };
  // The two sets share their places, so each stands a pixel or two to its own side.
  const points = (heights: number[], look: Marker, shift: number) => {
    const places = inputs.map((at, index): Point => [x(at) + shift, y(heights[index] ?? 0)]);
    const errors = places.map(
      ([across, up], index) => `M${across} ${up}V${toTenths(y(fitted[index] ?? 0))}`,
    );
    return svg`<path d=${errors.join("")} stroke=${look.colour} stroke-opacity="0.55" stroke-width="1.5" />
      ${places.map(([across, up]) => marker(across, up, look, look.isHollow ? 0.85 : 1.15))}`;
  };
  const isRandom = state.step === stepCount;
  const entries = [
    markerEntry("training points", trainMarker),
    isRandom ? { ...drawStroke, label: "random picks" } : markerEntry("test points", testMarker),
    { ...fitStroke, label: "best fit" },
    { ...truthStroke, label: "true wave" },
  ];
  const description = `A polynomial of degree ${state.degree}, fitted to ${inputs.length} noisy points of a wave.`;
  return html`<svg role="img" aria-label=${description} width=${width} viewBox="0 0 ${width} ${height}">
      <rect width=${width} height=${height} rx="6" fill="var(--wash)" />
      <clipPath id="fit-area"><rect width=${width} height=${height} /></clipPath>
      <g clip-path="url(#fit-area)">
        ${line(truthCurve, truthStroke)}
        ${isRandom ? output.draws.map((heights) => line(heights, drawStroke)) : nothing}
        ${line(output.centre, fitStroke)}
      </g>
      ${isRandom ? nothing : points(freshResponses, testMarker, 1.5)}${points(responses, trainMarker, -1.5)}
    </svg>
    ${legend(entries, width)}`;
}

export function fitTable({ picture, responses, freshResponses, fitted }: Scene): DataTable {
  const columns = [picture.inputs, responses, freshResponses, fitted];
  return {
    columns: ["place", "training point", "test point", "best fit"],
    rows: picture.inputs.map((_, index) => columns.map((column) => column[index] ?? "")),
  };
}
