import { numberOrNaN } from "../scenario/typed-number.ts";
import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Typed } from "#package";
import { htmlLabel } from "../charts/chart.ts";
import "./cell.ts";
import { Field } from "./field.ts";

/** Shown where the scenario leaves the field out, as it may `noise`. */
const whenLeftOut = 0;

/** A number to drag within a useful range, or to type beyond it. */
@customElement("gap-slider")
export class Slider extends Field {
  static override styles = [
    Field.styles,
    css`
      .row { flex-wrap: nowrap; }
      input { flex: 1; min-width: 0; }
    `,
  ];

  @property({ type: Number }) min = 0;
  @property({ type: Number }) max = 1;
  @property({ type: Number }) step = 0.01;
  @property({ type: Boolean }) logarithmic = false;

  private placeOf(value: number): number {
    return this.logarithmic ? Math.log10(value) : value;
  }

  private slide({ target }: Event): void {
    const place = (target as HTMLInputElement).valueAsNumber;
    const value = this.logarithmic ? Number((10 ** place).toPrecision(2)) : place;
    this.document.set(this.path, value, this.path);
  }

  protected override render(): TemplateResult {
    const typed = (this.document.get(this.path) as Typed | undefined) ?? whenLeftOut;
    const place = this.placeOf(numberOrNaN(typed));
    return html`<span class="label">${htmlLabel(this.label)}</span>
      <div class="row">
        <input
          type="range" aria-label="${this.plainLabel}, slider" aria-valuetext=${typed}
          min=${this.placeOf(this.min)} max=${this.placeOf(this.max)} step=${this.logarithmic ? 0.05 : this.step}
          .value=${live(String(Number.isFinite(place) ? place : this.placeOf(this.min)))}
          @input=${this.slide} @change=${() => this.document.endGesture()}
          @pointerdown=${() => this.document.endGesture()}
        />
        <gap-cell .document=${this.document} .path=${this.path} .label=${this.label} .fallback=${whenLeftOut}></gap-cell>
      </div>
      ${this.faultNote(() => "This")}`;
  }
}
