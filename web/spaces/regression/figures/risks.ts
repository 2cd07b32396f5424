import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Canvas, Figure, ShownSubject } from "../../../base/figure/figure.ts";
import { menu } from "../../../base/ui/choices.ts";
import { Computation } from "../../../base/ui/computation.ts";
import { GapElement } from "../../../base/ui/element.ts";
import { errorNote, progressOf } from "../../../base/ui/status.ts";
import { type Parameter, parameterIn, parametersOf } from "./parameters.ts";
import { drawRiskCurves, loadRiskCurves, riskTable } from "./parts/risk-curves.ts";

function chosenParameter({ scenario, choices }: ShownSubject): Parameter {
  return parameterIn(scenario, choices.get("against"));
}

/** The risks against the parameter that the reader chooses. Only that one is swept. */
@customElement("gap-risk-sweep")
export class RiskSweep extends GapElement {
  static override styles = [
    GapElement.styles,
    css`svg { width: 100%; } .row { margin-bottom: 0.3em; }`,
  ];

  @property({ attribute: false }) canvas!: Canvas;

  private readonly curves = new Computation(
    this,
    () => [this.canvas.scenario, chosenParameter(this.canvas).parameter] as const,
    ([scenario], options) => loadRiskCurves(scenario, chosenParameter(this.canvas), options),
  );

  protected override sources(): EventTarget[] {
    return [this.canvas.choices];
  }

  protected override render(): TemplateResult {
    const { scenario, choices, width } = this.canvas;
    const { value, error } = this.curves;
    const view = choices.get("show") === "parts" ? "parts" : "risks";
    const views = Object.entries({ risks: "training and test", parts: "bias and variance" });
    const parameters = parametersOf(scenario).map(
      ({ parameter, words }) => [parameter, `against ${words}`] as const,
    );
    const against = chosenParameter(this.canvas).parameter;
    return html`<div class="row screen-only">
        ${menu("Show", views, view, (chosen) => choices.set("show", chosen))}
        ${menu("Against", parameters, against, (chosen) => choices.set("against", chosen))}
      </div>
      ${value ? drawRiskCurves(value, view, width, 225) : nothing}
      ${progressOf(this.curves)}${errorNote(error)}`;
  }
}

export default {
  title: "Risk, bias and variance",
  suits: () => true,
  // What is swept depends on a choice inside the figure, so the element loads it.
  load: async () => undefined,
  draw: (_, canvas) => html`<gap-risk-sweep .canvas=${canvas}></gap-risk-sweep>`,
  caption: () => "Averages over all datasets. The test risk is σ² + bias² + variance.",
  table: async (_, subject) =>
    riskTable(await loadRiskCurves(subject.scenario, chosenParameter(subject))),
} satisfies Figure<undefined>;
