import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type Scenario, titleOf, toNumber } from "#wasm/index.ts";
import { chart, curve, type LegendEntry, legend, type Point, type Scale } from "../kit/chart.ts";
import { Computation } from "../kit/computation.ts";
import { GapElement } from "../kit/element.ts";
import "../kit/plot.ts";
import type { DataTable } from "../kit/plot.ts";
import { errorNote, progressOf } from "../kit/status.ts";
import { reading } from "../scenario/masses.ts";
import { getAt } from "../scenario/paths.ts";
import { boundColour, boundCredits } from "./subjects.ts";
import { basisOf, type Parameter, pathOf, type Stop, sweep } from "./sweep.ts";

interface Series extends LegendEntry {
  points: Point[];
}

/** Below this a value is rounding error, which would stretch a logarithmic axis for nothing. */
const smallestDrawn = 1e-12;

function seriesOf(stops: Stop[]): Series[] {
  const bounds = [...boundCredits.keys()].map((id, index) => ({
    label: titleOf(id).replace(/ bound$/, ""),
    colour: boundColour(id),
    isDashed: index % 2 === 1,
    points: stops.map(({ at, report }): Point => {
      const bound = report.bounds.find((each) => each.id === id);
      return [at, bound?.verdict === "not-applicable" ? Number.NaN : toNumber(bound?.rhs)];
    }),
  }));
  const isNegative = stops.some(({ report }) => toNumber(report.gen) < -smallestDrawn);
  const exact = stops.map(({ at, report }): Point => [at, Math.abs(toNumber(report.gen))]);
  return [
    {
      label: isNegative ? "|gen|, exact" : "gen, exact",
      colour: "var(--ink)",
      width: 3,
      points: exact,
    },
    ...bounds.filter(({ points }) => points.some(([, value]) => Number.isFinite(value))),
  ];
}

function asMultiples(series: Series[]): Series[] {
  const exact =
    series[0]?.points.map(([, value]) => (value > smallestDrawn ? value : Number.NaN)) ?? [];
  return series.map((each) => ({
    ...each,
    points: each.points.map(([at, value], index) => [at, value / (exact[index] ?? Number.NaN)]),
  }));
}

/** The exact gen and the bounds that apply, against n or λ. */
@customElement("gap-bounds-plot")
export class BoundsPlot extends GapElement {
  @property({ attribute: false }) scenario!: Scenario;
  @property() parameter: Parameter = "n";
  /** Whether to divide everything by gen. */
  @property({ type: Boolean }) relative = false;
  /** For when the page already says what is wrong with the example. */
  @property({ type: Boolean }) quiet = false;

  private readonly sweeping = new Computation(
    this,
    () => [this.parameter, basisOf(this.parameter, this.scenario)] as const,
    ([parameter, basis], options) => sweep(parameter, basis, options),
  );

  private get symbol(): string {
    return this.parameter === "n" ? "n" : "λ";
  }

  private series(stops: Stop[]): Series[] {
    return this.relative ? asMultiples(seriesOf(stops)) : seriesOf(stops);
  }

  private marker(x: Scale, y: Scale): unknown {
    const place = x(
      reading((getAt(this.scenario, pathOf(this.parameter, this.scenario)) ?? 1) as number),
    );
    const [left = 0, right = 0] = x.range();
    const [bottom, top] = y.range();
    return place >= left && place <= right
      ? svg`<line x1=${place} x2=${place} y1=${top} y2=${bottom} stroke="var(--edge)" stroke-dasharray="2 3" />`
      : nothing;
  }

  private draw(stops: Stop[], width: number): unknown {
    const series = this.series(stops);
    const values = series.flatMap(({ points }) => points.map(([, value]) => value));
    const isLogarithmic = series[0]?.points.some(
      ([, value]) => value > smallestDrawn && value < Infinity,
    );
    const isDrawn = (value: number) => !isLogarithmic || value > smallestDrawn;
    const frame = {
      width,
      height: 250,
      description: `Against ${this.symbol}: ${series.map(({ label }) => label).join("; ")}. Export gives the numbers.`,
      x: {
        label: this.parameter === "n" ? "sample size n" : "temperature λ",
        values: stops.map(({ at }) => at),
        isLogarithmic: true,
      },
      y: {
        label: this.relative ? "multiple of gen" : "loss",
        values: values.filter(isDrawn),
        isLogarithmic,
      },
    };
    const marks = (x: Scale, y: Scale) => [
      this.marker(x, y),
      series.map(({ points, ...stroke }) =>
        curve(
          points.map(([at, value]) => [at, isDrawn(value) ? value : Number.NaN]),
          x,
          y,
          stroke,
        ),
      ),
    ];
    return [chart(frame, marks), legend(series, width)];
  }

  private table(stops: Stop[]): DataTable {
    const series = this.series(stops);
    const cell = (value = Number.NaN) => (Number.isNaN(value) ? "" : value);
    return {
      columns: [this.symbol, ...series.map(({ label }) => label)],
      rows: stops.map(({ at }, row) => [at, ...series.map(({ points }) => cell(points[row]?.[1]))]),
    };
  }

  private caption(stops: Stop[]): string {
    const { algorithm, space } = this.scenario;
    if (stops.length === 0) {
      return "This example has a table with a row for each dataset, so its n cannot change.";
    }
    if (this.parameter === "lambda" && !["gibbs", "online"].includes(algorithm.kind)) {
      return "This algorithm does not use λ, so nothing moves. Choose the Gibbs algorithm to see it matter.";
    }
    const isCut = stops.some(({ report }) =>
      report.bounds.some(({ verdict }) => verdict === "not-computed"),
    );
    return isCut && space !== "gaussian"
      ? "The conditional bound is drawn only where the supersamples can be enumerated."
      : this.parameter === "n"
        ? "A bound is drawn where its hypotheses are met and it is finite."
        : "The dotted line marks the example.";
  }

  protected override render(): TemplateResult {
    const { value: stops, error, isStale } = this.sweeping;
    const plot = (drawn: Stop[]) => html`<gap-plot
      class=${isStale ? "stale" : ""} heading="The bounds against ${this.symbol}" .caption=${this.caption(drawn)}
      .draw=${(width: number) => (drawn.length > 0 ? this.draw(drawn, width) : nothing)} .table=${() => this.table(drawn)}
    ></gap-plot>`;
    return html`${stops && !error ? plot(stops) : nothing}${this.quiet ? nothing : errorNote(error)}${progressOf(this.sweeping)}`;
  }
}
