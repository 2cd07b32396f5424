import { html, nothing, svg, type TemplateResult } from "lit";
import type { ScoredMeasure } from "#package";
import { chart, curve, legend, type Point, type Scale } from "../../../../base/charts/chart.ts";
import { areaEntry, type Marker, marker } from "../../../../base/charts/marks.ts";
import { drawing, paragraph, plainText } from "../../../../base/charts/text.ts";
import { feasibleColour, markers, type ProblemState, rivalInWords, sideOf } from "./problems.ts";
import { measureEntries } from "./simplex-drawing.ts";

function allowedArea({ problem, solution, display }: ProblemState, x: Scale, y: Scale): unknown {
  const [left = 0, right = 0] = x.range();
  const [bottom = 0, top = 0] = y.range();
  const boundsRisk = problem.constraint === "risk";
  if (problem.constraint === "none" || !Number.isFinite(solution.bound)) {
    return nothing;
  }
  const end = boundsRisk ? right : x(display.convert(solution.bound, true));
  const start = boundsRisk ? y(solution.bound) : top;
  return svg`<rect x=${left} y=${start} width=${Math.max(0, end - left)} height=${Math.max(0, bottom - start)}
    fill=${feasibleColour} fill-opacity="0.16" />`;
}

/** The measures that score as the optimum does: a line that touches the curve of tilts. */
function optimalLine(
  { problem, solution: { best }, temperature, display }: ProblemState,
  x: Scale,
  y: Scale,
): Point[] {
  const divergence = display.convert(best.divergence, true);
  if (problem.constraint === "risk") {
    return y.domain().map((risk) => [divergence, risk]);
  }
  const price = problem.constraint === "none" ? temperature / display.convert(1, true) : 0;
  const slope = problem.seeksLoss ? price : -price;
  return x.domain().map((at) => [at, best.risk + slope * (at - divergence)]);
}

/** A problem on any number of cells, with each measure placed by its divergence and its risk. */
export function frontier(state: ProblemState, width: number): TemplateResult {
  const { problem, solution, display } = state;
  const { path, best, rival, bound } = solution;
  const side = sideOf(problem);
  const pointOf = ({ divergence, risk }: ScoredMeasure): Point => [
    display.convert(divergence, true),
    risk,
  ];
  const points = [...path, best, rival].map(pointOf);
  const frame = {
    width,
    height: 200,
    description: plainText(
      `Risk against relative entropy from ${side.reference}. ${rivalInWords(state)}`,
    ),
    x: {
      label: `D(P ‖ ${side.reference}), in ${display.unit}`,
      values: [
        ...points.map(([x]) => x),
        problem.constraint === "divergence" ? display.convert(bound, true) : Number.NaN,
      ],
    },
    y: {
      label: "R(P)",
      values: [...points.map(([, y]) => y), problem.constraint === "risk" ? bound : Number.NaN],
    },
  };
  const plot = chart(frame, (x, y) => {
    const [bottom = 0, top = 0] = y.range();
    const dot = (scored: ScoredMeasure | undefined, look: Marker, size: number) => {
      const [at, risk] = scored ? pointOf(scored) : [Number.NaN, 0];
      return Number.isFinite(at + risk) ? marker(x(at), y(risk), look, size) : nothing;
    };
    return svg`${allowedArea(state, x, y)}
      <clipPath id="frontier-area"><rect y=${top} width=${width} height=${bottom - top} /></clipPath>
      <g clip-path="url(#frontier-area)">
        ${curve(optimalLine(state, x, y), x, y, { colour: markers.best.colour, width: 1.2, isDashed: true })}
      </g>
      ${curve(path.map(pointOf), x, y, { colour: "var(--ink)" })}
      ${dot(path[0], markers.reference, 1)}${dot(rival, markers.rival, 1.5)}${dot(best, markers.best, 1.3)}`;
  });
  const entries = [
    ...measureEntries(state),
    { label: `tilts, for every ${side.temperature}`, colour: "var(--ink)" },
    { label: "the optimal score", colour: markers.best.colour, isDashed: true },
    ...(problem.constraint === "none" ? [] : [areaEntry("allowed", feasibleColour, 0.35)]),
  ];
  const summary = `${problem.goal}. ${rivalInWords(state)}`;
  return html`${plot}${legend(entries, width)}${drawing(paragraph(summary, width, { isBold: true }), width, summary)}`;
}
