import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { tex } from "../../base/text/tex.ts";
import { GapElement, listProperty } from "../../base/ui/element.ts";
import { symbolsIn } from "./entries.ts";

/** The symbols of a statement, in a line. Each is a formula, and so explains itself. */
@customElement("gap-symbols")
export class Symbols extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .line { gap: 0 0.2em; width: fit-content; }
      button.quiet { min-width: 26px; padding: 0 0.3em; color: var(--muted); font: 0.9em / 1 var(--serif); cursor: help; }
      button > * { pointer-events: none; }
    `,
  ];

  @property(listProperty) tex: readonly string[] = [];

  /** The line is one tab stop, and the arrow keys move along it. */
  private step(event: KeyboardEvent): void {
    const { previousElementSibling, nextElementSibling } = event.target as HTMLElement;
    const next = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[event.key];
    if (next !== undefined) {
      // Slides around the lab would turn on the same keys.
      event.stopPropagation();
      (next as HTMLElement | null)?.focus();
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    const buttons = symbolsIn(this.tex).map(
      (entry, index) => html`<button
        class="quiet" tabindex=${index === 0 ? 0 : -1} aria-label=${entry.name} data-formula=${entry.tex}
      >${tex(entry.tex)}</button>`,
    );
    if (buttons.length === 0) {
      return nothing;
    }
    return html`<div class="line row screen-only" role="toolbar" aria-label="Symbols" @keydown=${this.step}>
      <span class="small muted">Symbols:</span>
      ${buttons}
    </div>`;
  }
}
