import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type CatoniObjective, type Certificate, isFiniteScenario } from "#package";
import { chart, curve, type Point, type Scale } from "../../base/charts/chart.ts";
import { marker, outlinedText } from "../../base/charts/marks.ts";
import "../../base/charts/plot.ts";
import { engine } from "../../base/engine/client.ts";
import type { DataTable } from "../../base/export/csv.ts";
import { DocumentElement } from "../../base/fields/field.ts";
import { Computation } from "../../base/ui/computation.ts";
import "../../lab/editor/quick-controls.ts";
import { refusalNote } from "../../lab/estimates/refusal.ts";
import { stageStyles } from "../bounds/layout.ts";
import { describeTailBound } from "./descriptions.ts";
import type { GapLawState } from "./state.ts";

/** With more models than this, a law is too long to set by hand. */
const mostModelsByHand = 6;
/** In characters. A longer list of points would crowd the caption. */
const longestDatasetName = 60;

/** The lowest point of the sum, unless the sum is flat. It is read off the curve, not assumed. */
function lowestOf({ temperatures, tilts }: CatoniObjective): Point | undefined {
  const totals = tilts.map(({ total }) => total);
  const least = Math.min(...totals);
  const hasDip = Math.max(...totals) - least > 1e-9 * Math.abs(least);
  return hasDip ? [temperatures[totals.indexOf(least)] ?? 0, least] : undefined;
}

/** Shows that the Gibbs measure at λ has the least empirical risk plus Catoni's bound. */
@customElement("gap-catoni")
export class Catoni extends DocumentElement {
  static override styles = [
    DocumentElement.styles,
    stageStyles,
    css`
      .stage > .controls { flex: 3 1 21em; }
      table { width: 100%; }
      table.data :is(th, td) { padding-inline: 0.3em; }
    `,
  ];

  @property({ attribute: false }) state!: GapLawState;

  private readonly certifying = new Computation(
    this,
    () => [this.document.scenario, this.state.delta] as const,
    ([scenario, delta]) => engine.catoniObjective(scenario, { delta }),
  );

  private get offersRival(): boolean {
    const { full } = this.document;
    return isFiniteScenario(full) && full.models.length <= mostModelsByHand;
  }

  private draw(objective: CatoniObjective, width: number): unknown {
    const { temperatures, tilts, lambda } = objective;
    const lowest = lowestOf(objective);
    const totals = tilts.map(({ total }) => total);
    const points = totals.map((total, step): Point => [temperatures[step] ?? 0, total]);
    const frame = {
      width,
      height: 260,
      description:
        "The empirical risk plus Catoni’s bound, against the temperature of a Gibbs measure.",
      x: {
        label: "temperature of the Gibbs measure tried",
        values: temperatures,
        isLogarithmic: true,
      },
      y: { label: "empirical risk + Catoni’s bound", values: totals, isSnug: true },
    };
    const marks = (x: Scale, y: Scale) => {
      const [bottom, top = 0] = y.range();
      return [
        svg`<line x1=${x(lambda)} x2=${x(lambda)} y1=${top} y2=${bottom} stroke="var(--edge)" stroke-dasharray="2 3" />`,
        curve(points, x, y, { colour: describeTailBound("catoni").colour, width: 3 }),
        lowest &&
          marker(x(lowest[0]), y(lowest[1]), { shape: "diamond", colour: "var(--ink)" }, 1.3),
        outlinedText(x(lambda), top + 14, `the bound’s λ = ${this.display.number(lambda)}`),
      ];
    };
    return chart(frame, marks);
  }

  private caption(objective: CatoniObjective): string {
    const finding = lowestOf(objective)
      ? "Cold measures fit well but are far from Q, and hot ones the reverse. The diamond marks the lowest sum."
      : "The sum is flat, because the models that Q allows tie, or because the loss is unbounded.";
    const { dataset } = objective;
    const named = dataset.length > longestDatasetName ? "focus dataset" : `dataset ${dataset}`;
    return `On the ${named}, with δ = ${this.display.number(this.state.delta)} and a Q that is fixed beforehand. ${finding}`;
  }

  private exported({ temperatures, tilts }: CatoniObjective): DataTable {
    return {
      columns: ["temperature", "empirical risk", "Catoni’s bound", "their sum"],
      rows: tilts.map(({ empiricalRisk, bound, total }, step) => [
        temperatures[step] ?? 0,
        empiricalRisk,
        bound,
        total,
      ]),
    };
  }

  private laws({ gibbs, algorithm, reference, rival }: CatoniObjective): TemplateResult {
    const row = (name: string, { empiricalRisk, bound, total, distance }: Certificate) => {
      // The distance of the Gibbs measure from itself may be left with a rounding error.
      const cells = [empiricalRisk, bound, total, distance < 1e-20 ? 0 : distance];
      return html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${this.display.number(cell)}</td>`)}</tr>`;
    };
    return html`<div class="scrolls" tabindex="0" role="group" aria-label="Laws compared"><table class="data">
        <tr><th>law P</th><th>risk</th><th>bound</th><th>sum</th><th>λ D(P‖Gibbs)</th></tr>
        ${row("Gibbs at λ", gibbs)}${row("algorithm", algorithm)}${row("Q", reference)}
        ${this.offersRival ? row("your P₁", rival) : nothing}
      </table></div>
      <div class="small muted">Any law’s sum exceeds the Gibbs measure’s by the last column, which is never negative.</div>`;
  }

  protected override render(): TemplateResult {
    const { document } = this;
    const { value, error } = this.certifying;
    const objective = error ? undefined : value;
    const paths = [
      "gibbs.lambda",
      "focus.dataset",
      ...(this.offersRival ? ["focus.modelMeasures[0]"] : []),
    ];
    const figure = (shown: CatoniObjective) => html`<gap-plot
      heading="What Catoni’s bound certifies" .caption=${this.caption(shown)}
      .draw=${(width: number) => this.draw(shown, width)} .table=${() => this.exported(shown)}
    ></gap-plot>`;
    return html`<div class="stage">
      <div>${error ? refusalNote(error, document.scenario) : objective && figure(objective)}</div>
      <div class="controls stack">
        ${objective && this.laws(objective)}
        <gap-controls class="screen-only" .document=${document} .paths=${paths}></gap-controls>
      </div>
    </div>`;
  }
}
