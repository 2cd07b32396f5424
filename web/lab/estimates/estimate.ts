import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { caveats, type Estimate, type Scenario } from "#package";
import { engine } from "../../base/engine/client.ts";
import { textField } from "../../base/fields/text-field.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import { riskTable } from "./table.ts";

/** Offers a Monte Carlo estimate of a scenario too large to sum. Once asked, it follows edits. */
@customElement("gap-estimate")
export class EstimatePanel extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      section { margin: 0.5em 0; }
      section > p { margin: 0; }
      .settings { column-gap: 1.2em; }
    `,
  ];

  @property({ attribute: false }) scenario?: Scenario;

  @state() private isAsked = false;
  @state() private seed?: string;
  @state() private samples?: string;

  private readonly estimating = new Computation(
    this,
    () =>
      this.isAsked && this.scenario
        ? ([this.scenario, this.seed, this.samples] as const)
        : undefined,
    ([scenario, seed, samples], work) => engine.estimate(scenario, { seed, samples, ...work }),
  );

  private ask(): void {
    this.isAsked = true;
    this.estimating.restart();
  }

  private outcome(found: Estimate): TemplateResult {
    const source = `${found.samples.toLocaleString("en")} random datasets, with seed ${found.seed}`;
    return html`${riskTable(found.quantities, false)}
      <p class="small muted">Estimated from ${source}. ${caveats(found).join(" ")}</p>`;
  }

  protected override render(): TemplateResult {
    const { estimating } = this;
    const found = estimating.isStale ? undefined : estimating.value;
    const setSeed = (text?: string) => {
      this.seed = text;
    };
    const setSamples = (text?: string) => {
      this.samples = text;
    };
    return html`<section class="card stack">
      <p class="small">
        <strong>An estimate, not a check.</strong> Drawing datasets at random gives gen and the two
        risks, within a margin. It cannot tell whether a result is true.
      </p>
      <div class="settings row small screen-only">
        <button class="primary" @click=${this.ask}>Estimate by Monte Carlo</button>
        ${textField("Datasets", this.samples, "auto", setSamples)}
        ${textField("Seed", this.seed, "1", setSeed)}
      </div>
      ${progressOf(estimating)}${errorNote(estimating.error)}
      <div role="status">${found ? this.outcome(found) : nothing}</div>
    </section>`;
  }
}
