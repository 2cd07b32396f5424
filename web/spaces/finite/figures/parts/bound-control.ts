import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { readQuantity } from "#package";
import { GapElement } from "../../../../base/ui/element.ts";
import { errorNote } from "../../../../base/ui/status.ts";

const steps = 100;
/** The slider runs this many steps past each end, so that the reader can see what happens there. */
const overshoot = 10;

/** A slider and a box for γ or ξ. It raises `bound` with a value in nats or loss, then `settled`. */
@customElement("gap-bound-control")
export class BoundControl extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .row { flex-wrap: nowrap; }
      [type="range"] { flex: 1; min-width: 0; }
      #typed { width: 6em; text-align: right; }
    `,
  ];

  @property() symbol = "γ";
  @property({ type: Boolean }) isInformation = false;
  @property({ type: Number }) value = 0;
  /** The ends of the range in which a temperature exists. */
  @property({ attribute: false }) ends: [number, number] = [0, 1];

  @state() private fault?: { text: string; error: Error };

  private get range(): { lowest: number; span: number } {
    const [lowest, highest] = this.ends;
    const span = highest - lowest;
    return {
      lowest: Number.isFinite(lowest) ? lowest : 0,
      span: span > 0 && span < Infinity ? span : 1,
    };
  }

  private slide({ target }: Event): void {
    const { lowest, span } = this.range;
    this.fault = undefined;
    this.emit("bound", lowest + span * ((target as HTMLInputElement).valueAsNumber / steps));
  }

  private type({ target }: Event): void {
    const text = (target as HTMLInputElement).value;
    try {
      const unit = this.isInformation ? this.display.unit : undefined;
      const { value } = readQuantity(text, unit, this.symbol);
      this.emit("bound", value / this.display.convert(1, this.isInformation));
      this.emit("settled");
      this.fault = undefined;
    } catch (error) {
      this.fault = { text, error: error as Error };
    }
  }

  protected override render(): TemplateResult {
    const { lowest, span } = this.range;
    const place = Math.max(
      -overshoot,
      Math.min(steps + overshoot, Math.round((steps * (this.value - lowest)) / span)),
    );
    const shown = this.display.convert(this.value, this.isInformation);
    const text = Number.isFinite(shown)
      ? String(Number(shown.toPrecision(this.display.digits)))
      : "inf";
    return html`<div class="row small">
        <label for="typed">Bound ${this.symbol}</label>
        <input
          type="range" aria-label="Bound ${this.symbol}, slider" min=${-overshoot} max=${steps + overshoot}
          aria-valuetext=${this.display.quantity(this.value, this.isInformation)}
          .value=${live(String(place))} @input=${this.slide} @change=${() => this.emit("settled")}
        />
        <input id="typed" autocomplete="off" spellcheck="false" aria-invalid=${this.fault !== undefined}
          .value=${this.fault?.text ?? text} @change=${this.type} />
        ${this.isInformation ? this.display.unit : ""}
      </div>
      ${errorNote(this.fault?.error)}`;
  }
}
