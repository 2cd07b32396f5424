import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { type FullFiniteScenario, toNumber, type WorkOptions } from "#package";
import { DocumentElement } from "../../../base/fields/field.ts";
import "../../../lab/editor/quick-controls.ts";
import { engine } from "../../../base/engine/client.ts";
import { Computation } from "../../../base/ui/computation.ts";
import "../../../base/charts/plot.ts";
import { changed } from "../examples.ts";
import { type BarPanel, barPanels, barTable, sketchStyles } from "./bars.ts";

const controls = ["focus.dataset", "data.p"];

async function panelsOf(scenario: FullFiniteScenario, options: WorkOptions): Promise<BarPanel[]> {
  const riskOf = async (_: string, model: number) => {
    const focused = changed(scenario, { "focus.model": model });
    return toNumber((await engine.evaluate(focused, ["atModel_R_PZ"], options))[0]?.value);
  };
  const [{ rows }, risks] = await Promise.all([
    engine.outcomes(scenario, { scope: "atDataset", measures: ["W"] }, options),
    Promise.all(scenario.models.map(riskOf)),
  ]);
  const cost = rows[0]?.cost ?? [];
  const output = rows[0]?.masses[0] ?? [];
  return [
    {
      heading: "risk of each model",
      covers: [1],
      series: [
        { label: "empirical, on this dataset", colour: "var(--term-1)", values: cost },
        { label: "on fresh data", colour: "var(--term-0)", isHollow: true, values: risks },
      ],
    },
    {
      heading: "probability that the algorithm outputs it",
      covers: [1],
      series: [{ label: "output probability", colour: "var(--muted)", values: output }],
    },
  ];
}

/** What one dataset says about each model, beside the truth, and what the algorithm then does. */
@customElement("gap-risks-sketch")
export class RisksSketch extends DocumentElement {
  static override styles = [DocumentElement.styles, sketchStyles];

  private readonly panels = new Computation(
    this,
    () => [this.document.full as FullFiniteScenario] as const,
    ([scenario], options) => panelsOf(scenario, options),
  );

  protected override render(): TemplateResult {
    const { models } = this.document.full as FullFiniteScenario;
    const { value, isStale } = this.panels;
    const plot =
      value &&
      html`<gap-plot
        class=${isStale ? "stale" : ""} heading="One dataset, and what it says about each model"
        .draw=${(width: number) => barPanels(models, value, width)} .table=${() => barTable(models, value)}
      ></gap-plot>`;
    return html`<div class="sketch">
      <div>${plot ?? nothing}</div>
      <gap-controls class="screen-only" .document=${this.document} .paths=${controls}></gap-controls>
    </div>`;
  }
}
