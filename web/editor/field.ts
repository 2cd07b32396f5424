import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Typed } from "#wasm/index.ts";
import { GapElement } from "../kit/element.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import { normalised } from "../scenario/masses.ts";

/** The base of everything that edits a document. */
export class DocumentElement extends GapElement {
  @property({ attribute: false }) document!: ScenarioDocument;

  protected override sources(): EventTarget[] {
    return [this.document];
  }
}

/** The base of everything that edits one path of a document, and shows the fault found there. */
export class Field extends DocumentElement {
  static override styles = [
    GapElement.styles,
    css`
      .label { display: block; padding: 0; font-size: 0.92em; line-height: 1.3; }
    `,
  ];

  @property() path = "";
  /** Plain text, with subscripts marked as in `P_{S}`. */
  @property() label = "";

  private wasGaussian?: boolean;

  // When the scenario changes space, a field hears of it just before it is replaced.
  protected override shouldUpdate(changed: PropertyValues): boolean {
    const isGaussian = this.document.scenario.space === "gaussian";
    if (changed.has("document")) {
      this.wasGaussian = isGaussian;
    }
    return isGaussian === this.wasGaussian;
  }

  protected get plainLabel(): string {
    return this.label.replace(/_\{(.*?)\}/g, "$1");
  }

  /** `describe` puts the indices of the faulty entry into words. */
  protected faultNote(describe: (...indices: number[]) => string): TemplateResult | typeof nothing {
    const error = this.document.errorWithin(this.path);
    if (!error || error.fault === "size") {
      return nothing;
    }
    const indices = error.path.slice(this.path.length).match(/\d+/g)?.map(Number) ?? [];
    const normalise = () =>
      this.document.set(error.path, normalised(this.document.get(error.path) as Typed[]));
    return html`<p class="error">
      ${indices.length > 0 ? describe(...indices) : "This"} ${error.detail}.
      ${error.fault === "sum" ? html`<button @click=${normalise}>Normalise</button>` : nothing}
    </p>`;
  }
}
