import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { RegressionPicture, RegressionScenario, TermOutline } from "#package";
import "../../base/charts/plot.ts";
import { engine } from "../../base/engine/client.ts";
import { tex } from "../../base/text/tex.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { errorNote } from "../../base/ui/status.ts";
import { informationForms } from "../common/normal/closed-forms.ts";
import { measureTable } from "./figures/bands.ts";
import { dataPlot } from "./figures/parts/data-plot.ts";
import { measureLayer } from "./figures/parts/layers.ts";

const { raw } = String;

const closedForms: Record<string, string> = {
  ...informationForms,
  gen: raw`\mathrm{gen}=\tfrac2m\operatorname{tr}\operatorname{Cov}(\Phi\Theta,\bar y)`,
  degreesOfFreedom: raw`\mathrm{df}=\operatorname{tr}H,\quad\mathbb E[\Phi\Theta\mid\bar y]=H\bar y+c`,
};

/** Any other kind of term is made of risks. */
const riskForms = {
  onModels: raw`{\textstyle\int}\|y-\Phi\theta\|^2\,\mathrm d\mathcal N(a,C)(\theta)=\|y-\Phi a\|^2+\operatorname{tr}\Phi C\Phi^{\top}`,
  onPoints: raw`{\textstyle\int}\|y-\Phi\theta\|^2\,\mathrm d\mathcal N(a,C)(y)=\|a-\Phi\theta\|^2+\operatorname{tr}C`,
};

/** A term of a regression scenario has no summands, so this draws the measures that it is made of. */
@customElement("gap-term-bands")
export class TermBands extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr)); gap: 0.5em 2em; }
      .parts > * { min-width: 0; }
      table.data td:first-of-type { text-align: left; }
      math { font-size: 1.15em; }
    `,
  ];

  @property({ attribute: false }) scenario!: RegressionScenario;
  @property({ attribute: false }) term!: TermOutline;

  private readonly found = new Computation(
    this,
    () => [this.scenario, this.term.name] as const,
    ([scenario, term]) => engine.regressionPicture(scenario, { term }),
  );

  private explanation({ measures, isOnModels }: RegressionPicture): TemplateResult {
    const rows = measures.map(
      (measure) => html`<tr>
        <th scope="row">${tex(measure.tex)}</th>
        <td>${measure.words}${measure.absence ? `. It does not exist: ${measure.absence}` : ""}</td>
        <td>${this.display.number(measure.risk)}</td>
      </tr>`,
    );
    const form = closedForms[this.term.kind] ?? riskForms[isOnModels ? "onModels" : "onPoints"];
    const averaged = html`The term averages over all ${isOnModels ? "datasets" : "models"}, and the figure shows one.`;
    return html`<div>
      <table class="data">
        <tr><th>measure</th><td>in words</td><th>${isOnModels ? "empirical risk" : "loss"} here</th></tr>
        ${rows}
      </table>
      <p class="small muted">
        ${this.term.scope.startsWith("over") ? averaged : nothing}
        The number comes from means and covariances: ${tex(form)}
      </p>
    </div>`;
  }

  protected override render(): unknown {
    const { value: picture, basis, error } = this.found;
    if (!picture || basis?.[1] !== this.term.name) {
      return errorNote(error);
    }
    const [scenario] = basis;
    const draw = (width: number) =>
      dataPlot({ picture, scenario, layer: measureLayer(picture), width, height: 220 });
    return html`<div class="parts">
        <gap-plot heading="The term's measures" .draw=${draw} .table=${() => measureTable(picture)}></gap-plot>
        ${this.explanation(picture)}
      </div>
      ${errorNote(error)}`;
  }
}
