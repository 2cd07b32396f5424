import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { GapElement } from "./element.ts";

/** A section that unfolds on demand, and costs nothing while it is closed. */
@customElement("gap-fold")
export class Fold extends GapElement {
  static override styles = [GapElement.styles, css`:host { position: relative; }`];

  @property() summary = "";
  @property({ type: Boolean }) open = false;
  @property({ attribute: false }) content?: () => unknown;

  private toggle({ target }: Event): void {
    this.open = (target as HTMLDetailsElement).open;
  }

  // A parent makes a new `content` at each of its renders.
  protected override shouldUpdate(changed: PropertyValues): boolean {
    return this.open || changed.size !== 1 || !changed.has("content");
  }

  protected override render(): TemplateResult {
    return html`<details class="fold ${this.open ? "" : "screen-only"}" .open=${this.open} @toggle=${this.toggle}>
      <summary>${this.summary}</summary>
      ${this.open ? this.content?.() : nothing}
    </details>`;
  }
}
