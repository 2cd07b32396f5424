import { nothing, svg } from "lit";
import { type LegendEntry, type Point, svgLabel } from "../../../../base/charts/chart.ts";
import { areaEntry, marker, markerEntry, outlinedText } from "../../../../base/charts/marks.ts";
import { type Block, moved, paragraph, spacer, stacked } from "../../../../base/charts/text.ts";
import { LabelKey } from "./label-key.ts";
import {
  bestLabel,
  feasibleColour,
  markers,
  type ProblemState,
  rivalInWords,
  scoreOf,
  sideOf,
} from "./problems.ts";

/** Where the simplex lies in the drawing: cell 0 at the bottom left, 1 at the top, 2 at the right. */
export class SimplexFrame {
  readonly side: number;
  readonly left: number;
  readonly floor: number;
  /** Whether the scores fit beside the triangle. */
  readonly isWide: boolean;
  private readonly top = 22;

  constructor(readonly width: number) {
    this.isWide = width >= 450;
    this.side = Math.min(250, this.isWide ? width - 220 : width - 28);
    this.left = this.isWide ? 12 : (width - this.side) / 2;
    this.floor = this.top + (this.side * Math.sqrt(3)) / 2;
  }

  pointOf([, upper = 0, right = 0]: readonly number[]): Point {
    return [
      this.left + this.side * (right + upper / 2),
      this.floor - upper * (this.floor - this.top),
    ];
  }

  /** The masses at a point. One of them is negative if the point is outside. */
  massesAt([x, y]: Point): number[] {
    const upper = (this.floor - y) / (this.floor - this.top);
    const right = (x - this.left) / this.side - upper / 2;
    return [1 - upper - right, upper, right];
  }

  pointsOf(corners: readonly number[][]): string {
    return corners.map((masses) => this.pointOf(masses).map((value) => value.toFixed(2))).join(" ");
  }
}

function triangle(
  frame: SimplexFrame,
  state: ProblemState,
  rival: number[],
  key: LabelKey,
): unknown {
  const { solution, cells } = state;
  const { left, side, floor } = frame;
  const outline = (corners: number[][], colour: string, width = 1, dashes?: string) =>
    svg`<polygon points=${frame.pointsOf(corners)} fill="none" stroke=${colour} stroke-width=${width}
      stroke-dasharray=${dashes ?? nothing} stroke-linejoin="round" />`;
  const shades = solution.levels.map(
    ({ corners }) =>
      svg`<polygon points=${frame.pointsOf(corners)} fill="var(--caution)" fill-opacity="0.025" stroke="var(--rule)" />`,
  );
  const reference = frame.pointOf(solution.path[0]?.masses ?? []);
  const name = (cell: number) => key.fitted(cells[cell] ?? "", cell === 1 ? side : side / 2);
  const hasBest = solution.best.masses.length > 0;
  return svg`${shades}
    <polygon points=${frame.pointsOf(solution.feasible.corners)} fill=${feasibleColour} fill-opacity="0.18"
      stroke=${feasibleColour} stroke-width="1.5" stroke-linejoin="round" />
    ${outline(solution.optimalLevel.corners, markers.best.colour, 1.4)}
    ${outline(solution.rivalLevel.corners, markers.rival.colour, 1.4, "5 3")}
    ${outline(
      [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ],
      "var(--edge)",
      2,
    )}
    <polyline points=${frame.pointsOf(solution.path.map(({ masses }) => masses))} fill="none"
      stroke="var(--ink)" stroke-width="1.4" stroke-dasharray="0.5 3.5" stroke-linecap="round" />
    ${outlinedText(left - 8, floor + 20, name(0), "start")}${outlinedText(left + side / 2, 12, name(1))}
    ${outlinedText(left + side + 8, floor + 20, name(2), "end")}
    ${marker(...reference, markers.reference)}
    ${marker(...frame.pointOf(rival), markers.rival, 1.7)}
    ${hasBest ? marker(...frame.pointOf(solution.best.masses), markers.best, 1.3) : nothing}`;
}

export function measureEntries(state: ProblemState): LegendEntry[] {
  const { best, rival } = state.solution;
  return [
    ...(best.masses.length > 0
      ? [markerEntry(`${bestLabel(state)}: ${scoreOf(best, state)}`, markers.best)]
      : []),
    markerEntry(`rival P_{1}: ${scoreOf(rival, state)}`, markers.rival),
    markerEntry(`reference ${sideOf(state.problem).reference}`, markers.reference),
  ];
}

function scores(state: ProblemState, width: number): Block {
  const { problem } = state;
  const line = (colour: string, dashes: string) =>
    svg`<line x1="3" x2="19" y1="9" y2="9" stroke=${colour} stroke-width="1.6" stroke-dasharray=${dashes} />`;
  const entries = [
    ...measureEntries(state),
    ...(problem.constraint === "none" ? [] : [areaEntry("allowed measures", feasibleColour, 0.35)]),
    { label: "level sets of the score", swatch: line("var(--edge)", "none") },
    { label: "as good as the rival", swatch: line(markers.rival.colour, "5 3") },
    {
      label: `tilts, for every ${sideOf(problem).temperature}`,
      swatch: line("var(--ink)", "1.5 3"),
    },
  ];
  return stacked([
    paragraph(problem.goal, width, { isBold: true }),
    spacer(4),
    ...entries.map(({ label, swatch }) => ({
      height: 19,
      marks: svg`${swatch}<text x="25" y="13">${svgLabel(label)}</text>`,
    })),
    spacer(6),
    paragraph(rivalInWords(state), width, { isBold: true }),
  ]);
}

export function simplexDrawing(frame: SimplexFrame, state: ProblemState, rival: number[]): Block {
  const key = new LabelKey();
  const picture = { height: frame.floor + 28, marks: triangle(frame, state, rival, key) };
  if (!frame.isWide) {
    return stacked([picture, key.block(frame.width), scores(state, frame.width)]);
  }
  const left = Math.max(frame.left + frame.side + 6, frame.width - 240);
  const beside = scores(state, frame.width - left);
  const both = {
    height: Math.max(picture.height, beside.height),
    marks: [picture.marks, moved(left, 0, beside.marks)],
  };
  return stacked([both, key.block(frame.width)]);
}
