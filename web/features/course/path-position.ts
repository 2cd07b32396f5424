import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { titleOf } from "#package";
import { GapElement } from "../../base/ui/element.ts";
import { path, stepAt } from "./path.ts";

/** Says where a result stands on the course's path. It is empty for a result off the path. */
@customElement("gap-path-position")
export class PathPosition extends GapElement {
  @property() result = "";

  protected override render(): TemplateResult | typeof nothing {
    const step = stepAt(this.result);
    if (!step) {
      return nothing;
    }
    const next = path[path.indexOf(step) + 1]?.result;
    return html`<span class="muted">On the course’s path:</span> <a href=${step.href}>lesson ${step.lesson}</a>.
      ${next ? html`<span class="muted">Next on it:</span> <a href="#/${next}">${titleOf(next)}</a>.` : html`<span class="muted">It ends here.</span>`}`;
  }
}
