import { html, nothing, svg } from "lit";
import type { Claim, ClaimOutline, Sweep, SweepParameter, TermOutline } from "#package";
import { sumExpression } from "#package";
import {
  chart,
  curve,
  type LegendEntry,
  legend,
  type Point,
  type Scale,
} from "../../base/charts/chart.ts";
import {
  anchorWithin,
  type Marker,
  marker,
  markerEntry,
  outlinedText,
} from "../../base/charts/marks.ts";
import { notice, plainText } from "../../base/charts/text.ts";
import { engine } from "../../base/engine/client.ts";
import type { Canvas, Figure, Subject } from "../../base/figure/figure.ts";
import { isClaimInNats, labelInSum, summandLabel, termColour } from "../../base/text/terms.ts";

interface SweptAxis {
  symbol: string;
  /** Left out, it is the symbol. */
  axisLabel?: string;
  /** Whether the parameter counts something, as n does. Any other is swept by ratios. */
  isWhole?: boolean;
  /** Left out, the axis is logarithmic unless it counts to 16 at most. */
  isLogarithmic?: boolean;
}

export interface SweepSettings extends SweptAxis, Pick<Figure<Sweep>, "suits" | "caption"> {
  parameter: SweepParameter;
  /** Left out, it is made from the symbol. */
  title?: string;
  /** Whether a term can shoot up somewhere, as at p = m. The vertical axis then cuts it off. */
  hasSpikes?: boolean;
  /** For an axis whose names depend on the scenario. */
  axisFor?(subject: Subject): SweptAxis;
  /** Whether the algorithm's own λ follows the one that is swept. */
  movesAlgorithm?(subject: Subject): boolean;
}

const sumMarker: Marker = { shape: "circle", colour: "var(--ink)", isHollow: true };

/** Of a result's two claims, the first that holds. As printed, the first is the one that differs. */
function claimIndexOf({ result, asPrinted }: Subject): number {
  const holding = result.claims.findIndex(({ verdict }) => verdict === "holds");
  return asPrinted ? 0 : Math.max(0, holding);
}

function claimOf(subject: Subject): [ClaimOutline, Claim] {
  const { outline, result } = subject;
  const index = claimIndexOf(subject);
  return [outline.corrected.claims[index] as ClaimOutline, result.claims[index] as Claim];
}

function labelOf(terms: TermOutline[]): string {
  return terms.map(labelInSum).join(" ") || "0";
}

/** The series are the left side, the right side, and then each term of the right side. */
function sumsOf({ left, right }: ClaimOutline): TermOutline[][] {
  return [left, right, ...right.map((term) => [term])];
}

/**
 * The values that the vertical axis must cover: both sides everywhere, and the terms. Terms that
 * grow with λ or β would flatten the rest, so of those only the middle 16% of the sweep counts.
 */
function valuesInView({ series }: Sweep, showsWholeSweep: boolean): number[] {
  return series.flatMap((values, index) => {
    const isSide = index < 2;
    const skipped = isSide || showsWholeSweep ? 0 : Math.floor(values.length * 0.42);
    return values.slice(skipped, values.length - skipped);
  });
}

/** The values, cut off at a few times the left side, or a little past the terms as they are now. */
function withoutSpikes(values: number[], left: Point[], now: number[]): number[] {
  const largestOf = (numbers: number[]) =>
    Math.max(...numbers.filter(Number.isFinite).map(Math.abs));
  const limit = Math.max(4 * largestOf(left.map(([, value]) => value)), 1.5 * largestOf(now));
  return limit > 0 ? values.map((value) => Math.max(-limit, Math.min(limit, value))) : values;
}

/** Whether the two sides differ anywhere by more than a millionth, which rounding cannot explain. */
function sidesDiffer({ series: [left = [], right = []] }: Sweep): boolean {
  return left.some((value, index) => {
    const difference = Math.abs(value - (right[index] ?? value));
    return difference > 1e-6 * Math.max(1, Math.abs(value));
  });
}

function noteOn(sweep: Sweep, subject: Subject, symbol: string): string {
  const { asPrinted } = subject;
  const [{ relation }] = claimOf(subject);
  const { reducedN, isCutShort, grid, series } = sweep;
  const hasGaps = series.some((values) => !values.every(Number.isFinite));
  return [
    subject.result.claims.length > 1 && `This is claim (${"ab"[claimIndexOf(subject)]}).`,
    reducedN && `Drawn for n = ${reducedN}, since a sweep at this scenario's n would be slow.`,
    isCutShort && `The sweep stops at n = ${grid.at(-1)}, since larger sums would be slow.`,
    relation === "=" &&
      sidesDiffer(sweep) &&
      (asPrinted
        ? "As printed, the two sides part."
        : "Where the two sides part, a hypothesis is unmet."),
    hasGaps && `A line is missing at each ${symbol} where its value is infinite or undefined.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function draw(sweep: Sweep, canvas: Canvas, settings: SweepSettings): unknown {
  const axis = settings.axisFor?.(canvas) ?? settings;
  const { symbol, axisLabel = symbol, isWhole = false } = axis;
  const { width, display } = canvas;
  const { grid, current } = sweep;
  if (grid.length === 0) {
    return notice(
      "This scenario has a table with an entry for each dataset, so it exists for one n only. Choose a named algorithm and data law to sweep n.",
    );
  }
  const [outline, claim] = claimOf(canvas);
  const isInNats = isClaimInNats(outline);
  const convert = (value: Claim["lhs"] | undefined) => display.convert(value, isInNats);
  const [left = [], right = [], ...terms] = sweep.series.map((values) =>
    values.map((value, index): Point => [grid[index] ?? 0, convert(value)]),
  );
  const colours = outline.right.map(({ name }) => termColour(outline, name));
  const now = sweep.reducedN
    ? []
    : [claim.lhs, ...claim.terms.map(({ value }) => value)].map(convert);

  const steadyValue =
    isSteady(sweep) && outline.left.length > 0
      ? ` = ${display.quantity(sweep.series[0]?.[0], isInNats)} throughout`
      : "";
  const entries: LegendEntry[] = [
    { label: labelOf(outline.left) + steadyValue, colour: "var(--ink)" },
    ...(terms.length > 1 ? [markerEntry("sum of the terms", sumMarker)] : []),
    ...outline.right.map((term, index) => ({
      label: summandLabel(term),
      colour: colours[index] ?? "",
      isDashed: index % 2 === 1,
    })),
  ];
  const [first, last] = [left[0], left.at(-1)].map((point) => display.number(point?.[1]));
  const inView = valuesInView(sweep, isWhole || settings.hasSpikes === true).map(convert);
  const frame = {
    width,
    height: 240,
    description: plainText(
      `The terms against ${symbol}, from ${grid[0]} to ${grid.at(-1)}. ${labelOf(outline.left)} goes from ${first} to ${last}.`,
    ),
    x: {
      label: axisLabel,
      values: [...grid, current],
      isLogarithmic: axis.isLogarithmic ?? (!isWhole || Math.max(current, ...grid) > 16),
      isWhole,
    },
    y: {
      label: isInNats ? display.unit : "loss",
      values: [
        0,
        ...(settings.hasSpikes ? withoutSpikes(inView.filter(Number.isFinite), left, now) : inView),
        ...now,
      ],
    },
  };
  const marks = (x: Scale, y: Scale) => {
    const [bottom = 0, top = 0] = y.range();
    const every = Math.ceil(grid.length / 16);
    const sums = right.filter(
      ([, value], index) => terms.length > 1 && index % every === 0 && Number.isFinite(value),
    );
    // A value of 0 has no place on a logarithmic axis, and is shown at its start.
    const place = Math.max(x.range()[0] ?? 0, x(current) || 0);
    const anchor = anchorWithin(place, 90, width - 60);
    return svg`<clipPath id="sweep-area"><rect y=${top - 6} width=${width} height=${bottom - top + 12} /></clipPath>
      <line x1=${place} x2=${place} y1=${top - 6} y2=${bottom} stroke="var(--edge)" stroke-dasharray="2 3" />
      ${outlinedText(place, top - 11, `${symbol} = ${display.number(current)}`, anchor)}
      <g clip-path="url(#sweep-area)">
        ${curve(left, x, y, { colour: "var(--ink)", width: terms.length > 1 ? 3 : 5 })}
        ${terms.map((points, index) => curve(points, x, y, { colour: colours[index] ?? "", isDashed: index % 2 === 1 }))}
        ${sums.map(([at, value]) => marker(x(at), y(value), sumMarker, 0.7))}
      </g>
      ${now.map((value, index) =>
        Number.isFinite(value)
          ? marker(place, y(value), {
              shape: "diamond",
              colour: colours[index - 1] ?? "var(--ink)",
            })
          : nothing,
      )}`;
  };
  return html`${chart(frame, marks)}${legend(entries, width)}${notice(noteOn(sweep, canvas, symbol))}`;
}

/** Whether the left side is the same finite number all along the sweep, to nine digits. */
export function isSteady({ series: [left = []] }: Sweep): boolean {
  const [first = Number.NaN] = left;
  return left.every((value) => Math.abs(value - first) <= 1e-9 * Math.max(1, Math.abs(first)));
}

/** A figure of both sides of a result, and of each term, against one parameter. */
export function sweepFigure(settings: SweepSettings): Figure<Sweep> {
  const { parameter, symbol, movesAlgorithm, suits, caption } = settings;
  return {
    title: settings.title ?? `Against ${symbol}`,
    suits: (subject) => subject.result.claims.length > 0 && suits(subject),
    load(subject, options) {
      const expressions = sumsOf(claimOf(subject)[0]).map(sumExpression);
      const query = { parameter, expressions, movesAlgorithm: movesAlgorithm?.(subject) };
      return engine.sweep(subject.scenario, query, options);
    },
    draw: (sweep, canvas) => draw(sweep, canvas, settings),
    caption,
    table({ grid, series }, subject) {
      const [outline] = claimOf(subject);
      const { display } = subject;
      const isInformation = isClaimInNats(outline);
      const names = [
        "left side",
        "right side",
        ...outline.right.map((term) => plainText(summandLabel(term)).replace(/^−/, "minus")),
      ];
      return {
        columns: [parameter, ...names.map((name) => display.heading(name, isInformation))],
        rows: grid.map((at, index) => [
          at,
          ...series.map((values) => display.convert(values[index], isInformation)),
        ]),
      };
    },
  };
}
