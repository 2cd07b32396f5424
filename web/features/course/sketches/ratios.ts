import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { DocumentElement } from "../../../base/fields/field.ts";
import "../../../lab/editor/quick-controls.ts";
import { engine } from "../../../base/engine/client.ts";
import { Computation } from "../../../base/ui/computation.ts";
import "../../../base/charts/plot.ts";
import { tex } from "../../../base/text/tex.ts";
import { type BarPanel, barPanels, barTable, sketchStyles } from "./bars.ts";
import { type RatioTable, ratioTableOf } from "./ratio-table.ts";

const controls = ["focus.modelMeasures[0]", "focus.modelMeasures[1]"];

/** Whether law `a` is absolutely continuous with respect to law `b`, and if not, where it fails. */
function continuity({ cells, first, second }: RatioTable, a: 1 | 2, b: 1 | 2): TemplateResult {
  const [upper, lower] = a === 1 ? [first, second] : [second, first];
  const witness = cells.find((_, cell) => upper[cell] !== 0 && lower[cell] === 0);
  const claim = tex(`P_${a}\\ll P_${b}`);
  return witness
    ? html`<span>${claim} <strong class="bad">is false</strong>: only ${tex(`P_${a}`)} charges “${witness}”.</span>`
    : html`<span>${claim} <strong class="good">is true</strong>.</span>`;
}

/** Two laws and their density ratio or, with `entropy`, the summands of their relative entropy. */
@customElement("gap-ratios-sketch")
export class RatiosSketch extends DocumentElement {
  static override styles = [DocumentElement.styles, sketchStyles];

  @property({ type: Boolean }) entropy = false;

  private readonly comparing = new Computation(
    this,
    () => [this.document.scenario] as const,
    ([scenario], options) => ratioTableOf(scenario, engine, options),
  );

  private panels({ first, second, ratios, summands }: RatioTable): BarPanel[] {
    const masses = {
      heading: "mass",
      covers: [0.7],
      series: [
        { label: "P_{1}", colour: "var(--term-0)", values: first },
        { label: "P_{2}", colour: "var(--term-1)", isHollow: true, values: second },
      ],
    };
    const label = this.entropy
      ? `P_{1} log(P_{1} / P_{2}), in ${this.display.unit}`
      : "density ratio dP_{1} / dP_{2}";
    const values = this.entropy ? summands.map((each) => this.display.convert(each, true)) : ratios;
    const scale = this.entropy ? { covers: [-0.1, 0.3] } : { covers: [2], level: 1 };
    return [
      masses,
      { heading: label, ...scale, series: [{ label, colour: "var(--term-2)", values }] },
    ];
  }

  private findings(table: RatioTable): unknown[] {
    const [forward, backward] = table.divergences.map((each) => this.display.quantity(each, true));
    return this.entropy
      ? [
          html`<span>The lower bars add up to ${tex("D(P_1\\,\\|\\,P_2)")} = <strong>${forward}</strong>.</span>`,
          html`<span>The other way round, ${tex("D(P_2\\,\\|\\,P_1)")} = <strong>${backward}</strong>.</span>`,
        ]
      : [continuity(table, 1, 2), continuity(table, 2, 1)];
  }

  private figure(table: RatioTable): TemplateResult {
    const panels = this.panels(table);
    return html`<gap-plot
        heading=${this.entropy ? "Relative entropy, model by model" : "Two laws, and their density ratio"}
        .draw=${(width: number) => barPanels(table.cells, panels, width)} .table=${() => barTable(table.cells, panels)}
      ></gap-plot>
      <p class="row">${this.findings(table)}</p>`;
  }

  protected override render(): TemplateResult {
    const { value, isStale } = this.comparing;
    return html`<div class="sketch">
      <div class=${isStale ? "stale" : ""}>${value ? this.figure(value) : nothing}</div>
      <gap-controls class="screen-only" .document=${this.document} .paths=${controls}></gap-controls>
    </div>`;
  }
}
