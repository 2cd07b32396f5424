import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { DocumentElement } from "../../../base/fields/field.ts";
import { group, groupStyles } from "../../../base/fields/group.ts";
import { gaussianControl, gaussianControlPaths } from "./controls.ts";

/** Every field of a Gaussian scenario. */
@customElement("gap-gaussian-editor")
export class GaussianEditor extends DocumentElement {
  static override styles = [DocumentElement.styles, groupStyles];

  private controlsOf(...fields: string[]): unknown[] {
    return gaussianControlPaths
      .filter((path) => fields.includes(path.replace(/\..*/, "")))
      .map((path) => gaussianControl(this.document, path));
  }

  protected override render(): TemplateResult {
    const space = html`<p class="small muted">Points and models are vectors, and the loss is their squared distance.</p>`;
    const free = "Free to choose: they move the terms, not the learner, unless it is tied to them.";
    return html`<div class="groups">
      ${group("Data", [space, this.controlsOf("dimension", "n", "data")])}
      ${group("Algorithm", this.controlsOf("algorithm"))}
      ${group("The theorems' parameters", this.controlsOf("gibbs", "worstCase"), free)}
      ${group("Focus", this.controlsOf("focus"), "For the results about one dataset or one model.")}
    </div>`;
  }
}
