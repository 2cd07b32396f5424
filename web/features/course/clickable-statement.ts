import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Subject } from "../../base/figure/figure.ts";
import { GapElement } from "../../base/ui/element.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";
import "../../lab/result/statement.ts";

/** A statement alone, for a page that sets several side by side. Its numbers open on a click. */
@customElement("gap-clickable-statement")
export class ClickableStatement extends GapElement {
  static override styles = [GapElement.styles, css`.card { margin: 0.4em 0; }`];

  @property({ attribute: false }) subject!: Subject;

  @state() private chosen = "";

  private choose({ detail }: CustomEvent<string>): void {
    this.chosen = detail === this.chosen ? "" : detail;
  }

  protected override render(): TemplateResult {
    const { outline, result, scenario } = this.subject;
    const term = outline.corrected.claims
      .flatMap(({ left, right }) => [...left, ...right])
      .find(({ name }) => name === this.chosen);
    return html`<gap-statement
        .outline=${outline.corrected} .checked=${result} .chosen=${this.chosen} @gap-term-chosen=${this.choose}
      ></gap-statement>
      ${term ? html`<div class="card">${pageSpaceOf(scenario).termDetails(scenario, term)}</div>` : nothing}`;
  }
}
