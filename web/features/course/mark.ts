import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { titleOf } from "#package";
import { GapElement } from "../../base/ui/element.ts";
import { path, stopAt } from "./path.ts";

/** Says where a result stands on the course's path. It is empty for a result off the path. */
@customElement("gap-course-mark")
export class CourseMark extends GapElement {
  @property() result = "";

  protected override render(): TemplateResult | typeof nothing {
    const stop = stopAt(this.result);
    if (!stop) {
      return nothing;
    }
    const next = path[path.indexOf(stop) + 1]?.result;
    return html`<span class="muted">On the course’s path:</span> <a href=${stop.href}>lesson ${stop.lesson}</a>.
      ${next ? html`<span class="muted">Next on it:</span> <a href="#/${next}">${titleOf(next)}</a>.` : html`<span class="muted">It ends here.</span>`}`;
  }
}
