import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type {
  GaussianComponent,
  GaussianMeasure,
  GaussianMeasures,
  Scenario,
  TermKind,
  TermOutline,
} from "#package";
import { zeroIfNoise } from "#package";
import { engine } from "../../base/engine/client.ts";
import { tex } from "../../base/text/tex.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { errorNote } from "../../base/ui/status.ts";
import { informationForms } from "../common/normal/closed-forms.ts";

const { raw } = String;

const genForm = raw`\mathrm{gen}=2\operatorname{tr}\operatorname{Cov}(\Theta,\bar z)`;
const riskForm = raw`{\textstyle\int}\|x-c\|^2\,\mathrm d\mathcal N(a,C)(x)=\|a-c\|^2+\operatorname{tr}C`;

/** The closed form of each kind of term. Any other kind is made of risks. */
const closedForms: Partial<Record<TermKind, string>> = { ...informationForms, gen: genForm };

/** A term of a Gaussian scenario has no summands, so this shows the measures that it is made of. */
@customElement("gap-term-measures")
export class TermMeasures extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      table.data :is(th, td) { text-align: left; }
      table math { font-size: 1.2em; }
      td:not(.words) { white-space: nowrap; }
      td:not(.words) math { flex-wrap: nowrap; }
      .words { min-width: 9em; }
      p math { font-size: 1.15em; }
    `,
  ];

  @property({ attribute: false }) scenario!: Scenario;
  @property({ attribute: false }) term!: TermOutline;

  private readonly found = new Computation(
    this,
    () => [this.scenario, this.term.name] as const,
    ([scenario, term]) => engine.gaussianMeasures(scenario, { term }),
  );

  private matrixTex(rows: number[][]): string {
    const entry = (value: number) => raw`\text{${this.display.number(value)}}`;
    const body = rows.map((row) => row.map(entry).join("&")).join(raw`\\`);
    return rows.length === 1 ? body : raw`\begin{pmatrix}${body}\end{pmatrix}`;
  }

  private normalTex({ mean, gain, covariance }: GaussianComponent, outer: string): string {
    // Rounding error is shown as 0. It is judged against the standard deviations, and against 1
    // for the gain, which has no unit.
    const deviation = (axis: number) => Math.sqrt(covariance[axis]?.[axis] ?? 0);
    const centre = mean.map((value, axis) => [zeroIfNoise(value, deviation(axis))]);
    const slope = gain.map((row) => row.map((entry) => zeroIfNoise(entry, 1)));
    const spread = covariance.map((entries, row) =>
      entries.map((entry, column) => zeroIfNoise(entry, deviation(row) * deviation(column))),
    );
    const moves = slope.flat().some((entry) => entry !== 0);
    const shift = moves ? raw`+${this.matrixTex(slope)}\,(${outer}-\mathbb E${outer})` : "";
    return raw`\mathcal N\left(${this.matrixTex(centre)}${shift},\;${this.matrixTex(spread)}\right)`;
  }

  private law({ components, absence }: GaussianMeasure, outer: string): TemplateResult {
    if (components.length === 0) {
      return html`<td class="words">${absence ? `Does not exist: ${absence}.` : "Lebesgue measure"}</td>`;
    }
    const parts = components.map((component) => {
      const weight = components.length > 1 ? this.matrixTex([[component.weight]]) : "";
      return raw`${weight}\,${this.normalTex(component, outer)}`;
    });
    return html`<td>${tex(`{${parts.join("+")}}`)}</td>`;
  }

  private table({ measures, isOnModels, isAveraged }: GaussianMeasures): TemplateResult {
    const outer = isOnModels ? raw`\bar z` : raw`\theta`;
    const rows = measures.map(
      (measure) => html`<tr>
        <th scope="row">${tex(measure.tex)}</th>
        <td class="words">${measure.words}</td>
        ${this.law(measure, outer)}
        <td>${this.display.number(measure.risk)}</td>
      </tr>`,
    );
    const risk = `${isAveraged ? "average " : ""}${isOnModels ? "empirical risk" : "loss"}`;
    return html`<div class="scrolls" tabindex="0" role="group" aria-label="Measures">
      <table class="data">
        <tr><th>measure</th><th>in words</th><th>law (mean, covariance)</th><th>${risk}</th></tr>
        ${rows}
      </table>
    </div>`;
  }

  private method({ measures, isOnModels }: GaussianMeasures): TemplateResult {
    const form = closedForms[this.term.kind] ?? riskForm;
    const hasMixture = measures.some(({ components }) => components.length > 1);
    return html`<p class="small muted">
      There is no sum here: the number comes from means and covariances.
      ${isOnModels ? html`A dataset acts on these measures only through its mean ${tex(raw`\bar z`)}.` : nothing}
      ${hasMixture ? "The logarithm of a mixture is integrated numerically." : html`For Gaussian densities, ${tex(form)}.`}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { value, basis, error } = this.found;
    const found = basis?.[1] === this.term.name ? value : undefined;
    return html`${found ? [this.table(found), this.method(found)] : nothing}${errorNote(error)}`;
  }
}
