import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { DocumentElement } from "../../base/fields/field.ts";
import { historyButtons } from "../../base/fields/history-bar.ts";
import { isWithin } from "../../base/scenario/paths.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";
import { parameterSliders } from "./parameter-sliders.ts";

/** The few controls that a view brings forward, by their paths. */
@customElement("gap-controls")
export class QuickControls extends DocumentElement {
  static override styles = [DocumentElement.styles, css`:host { position: relative; }`];

  @property({ attribute: false }) paths: readonly string[] = [];

  private control(path: string): unknown {
    if (isWithin(path, "parameters")) {
      return parameterSliders(this.document, path);
    }
    const space = pageSpaceOf(this.document.scenario);
    const control = space.control(this.document, path);
    // An algorithm without its own λ or Q uses the theorems', so that control is shown in its place.
    const theoremsPath = path.replace(/^algorithm\.(lambda|reference)$/, "gibbs.$1");
    return control === nothing && !this.paths.includes(theoremsPath)
      ? space.control(this.document, theoremsPath)
      : control;
  }

  protected override render(): TemplateResult {
    const controls = this.paths.map((path) => this.control(path));
    // The key makes new fields when the space changes.
    return html`<div class="stack">
      ${keyed(this.document.rules, controls)}
      <div class="row">${historyButtons(this.document)}</div>
    </div>`;
  }
}
