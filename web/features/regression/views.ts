// The figures of the page. Each follows the page's document by itself.

import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { RegressionScenario } from "#package";
import "../../base/charts/plot.ts";
import { engine } from "../../base/engine/client.ts";
import { DocumentElement } from "../../base/fields/field.ts";
import { Computation } from "../../base/ui/computation.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import { fitTable } from "../../spaces/regression/figures/fit.ts";
import { parameterIn } from "../../spaces/regression/figures/parameters.ts";
import { dataPlot } from "../../spaces/regression/figures/parts/data-plot.ts";
import { fitLayer } from "../../spaces/regression/figures/parts/layers.ts";
import {
  drawRiskCurves,
  loadRiskCurves,
  type RiskCurves,
  type RiskView,
  riskTable,
} from "../../spaces/regression/figures/parts/risk-curves.ts";

/** On a phone, two figures and the slider between them have to share one screen. */
function heightFor(width: number): number {
  return width < 380 ? 210 : 370;
}

/** The data, the truth and the fit. */
@customElement("gap-regression-fit")
export class FitView extends DocumentElement {
  private readonly picture = new Computation(
    this,
    () => [this.document.scenario] as const,
    ([scenario]) => engine.regressionPicture(scenario),
  );

  protected override render(): TemplateResult {
    const { value: picture, basis, error } = this.picture;
    const scenario = basis?.[0] as RegressionScenario;
    // The points of a stale picture belong to another scenario, so they cannot be dragged.
    const document = error ? undefined : this.document;
    const draw = (width: number) =>
      picture &&
      dataPlot({
        picture,
        scenario,
        layer: fitLayer(picture),
        width,
        height: heightFor(width),
        document,
      });
    return html`<gap-plot
        class=${error ? "stale" : ""} heading="The fit, on one dataset" .draw=${draw}
        .table=${picture && (() => fitTable(picture))} .caption=${"Drag a point, and watch the curve follow."}
      ></gap-plot>
      ${errorNote(error)}`;
  }
}

const headings: Record<RiskView, string> = {
  risks: "The risks, on average",
  parts: "What the test risk is made of",
};

/** The outcome of a sweep. It is the detail of `gap-swept`, for a second view of the same curves. */
export interface Swept {
  curves?: RiskCurves;
  isStale: boolean;
}

export function riskPlot({ curves, isStale }: Swept, view: RiskView): TemplateResult {
  const draw = (width: number) =>
    curves && drawRiskCurves(curves, view, width, view === "risks" ? heightFor(width) : 270);
  const caption =
    view === "risks" ? curves?.against.effect : "The test risk is σ² + bias² + variance.";
  return html`<gap-plot
    class=${isStale ? "stale" : ""} .heading=${headings[view]} .draw=${draw}
    .table=${curves && (() => riskTable(curves))} .caption=${caption}
  ></gap-plot>`;
}

/** The risks, or bias and variance, against one parameter. The fit's view reports a bad scenario. */
@customElement("gap-regression-risks")
export class RisksView extends DocumentElement {
  static override styles = [
    DocumentElement.styles,
    css`
      :host { position: relative; min-height: 14em; }
      /* Laid over the figure, so that a slider below it does not move under the pointer. */
      .work { position: absolute; top: 4.5em; right: 1em; }
      .work p { margin: 0; padding: 0.4em 0.7em; border: 1px solid var(--rule); border-radius: var(--radius); background: var(--paper); }
    `,
  ];

  @property() against = "";
  @property() view: RiskView = "risks";

  private readonly curves = new Computation(
    this,
    () => [this.document.scenario, this.against] as const,
    ([scenario, against], options) =>
      loadRiskCurves(scenario, parameterIn(scenario, against), options),
  );

  private get swept(): Swept {
    return { curves: this.curves.value, isStale: this.curves.isStale };
  }

  protected override updated(): void {
    this.emit("gap-swept", this.swept);
  }

  protected override render(): TemplateResult {
    return html`${riskPlot(this.swept, this.view)}<div class="work">${progressOf(this.curves)}</div>`;
  }
}
