import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { DocumentElement } from "../../base/fields/field.ts";
import { historyButtons } from "../../base/fields/history-bar.ts";
import { finiteControl } from "../../spaces/finite/editor/controls.ts";
import { gaussianControl } from "../../spaces/gaussian/editor/controls.ts";

/** The few controls that a view brings forward, by their paths. */
@customElement("gap-controls")
export class QuickControls extends DocumentElement {
  @property({ attribute: false }) paths: readonly string[] = [];

  private control(path: string): unknown {
    const controlOf = this.document.scenario.space === "gaussian" ? gaussianControl : finiteControl;
    const control = controlOf(this.document, path);
    // A tied algorithm has no λ or Q of its own, and the theorems' stands in for it.
    const shared = path.replace(/^algorithm\.(lambda|reference)$/, "gibbs.$1");
    const standsIn = control === nothing && shared !== path && !this.paths.includes(shared);
    return standsIn ? controlOf(this.document, shared) : control;
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">
      ${keyed(
        this.document.scenario.space === "gaussian",
        this.paths.map((path) => this.control(path)),
      )}
      <div class="row">${historyButtons(this.document)}</div>
    </div>`;
  }
}
