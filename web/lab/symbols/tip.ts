import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import "../../base/text/prose.ts";
import { tex } from "../../base/text/tex.ts";
import { GapElement } from "../../base/ui/element.ts";
import type { Entry } from "./entries.ts";

/** With more symbols than this, the tip gives only their names. */
const mostMeanings = 3;
/** In pixels, between the tip and the window's edge. */
const margin = 8;

/** Some symbols, and where they stand. */
export interface Explanation {
  entries: Entry[];
  /** The formula, label or control that has them. */
  element: Element;
  /** For one symbol of a label, its place in the window. */
  box?: () => DOMRect;
  /** Whether the arrow keys show the entries one by one. */
  hasSteps?: boolean;
}

/** The box that explains symbols. It floats over the page, so that nothing clips it. */
@customElement("gap-symbol-tip")
export class SymbolTip extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host {
        position: fixed; inset: auto; width: max-content; max-width: min(26rem, 100vw - 16px); margin: 0; padding: 0.3em 0.7em;
        box-sizing: border-box; border: 0; border-radius: var(--radius); background: var(--ink); color: var(--paper);
        font: max(14px, 0.9em) / 1.35 var(--serif); text-align: left; white-space: normal;
      }
      p { margin: 0.2em 0; }
    `,
  ];

  @property({ attribute: false }) explanation!: Explanation;
  /** The one entry that the arrow keys have reached, or −1. */
  @property({ attribute: false }) step = -1;

  // A render of the element around it takes it out for a moment, which closes a popover.
  override connectedCallback(): void {
    super.connectedCallback();
    this.showPopover();
  }

  protected override render(): TemplateResult {
    const { entries, hasSteps } = this.explanation;
    const reached = entries[this.step];
    const shown = reached ? [reached] : entries;
    const hasRoom = shown.length <= mostMeanings;
    const lines = shown.map(
      (entry) => html`<p>
        ${tex(entry.tex)}&ensp;<strong>${entry.name}.</strong>
        <gap-prose inline .html=${hasRoom ? entry.meaning : ""}></gap-prose>
      </p>`,
    );
    const hint = hasSteps && !hasRoom ? "The → key explains each." : "";
    return html`<div class="screen-only" role="tooltip" aria-live="polite">${lines}<em>${hint}</em></div>`;
  }

  protected override updated(): void {
    // By the next frame the meanings are typeset, and the tip has its size.
    requestAnimationFrame(() => this.place());
  }

  /** It touches its symbols, so that the pointer can move onto it. */
  place(): void {
    const { element, box } = this.explanation;
    const { left, top, bottom } = box?.() ?? element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this;
    const fitsBelow = bottom + offsetHeight + margin < innerHeight;
    // Below a label, it would cover the label's control.
    const isAbove = top > offsetHeight && (box || !fitsBelow);
    this.style.left = `${Math.max(margin, Math.min(left, innerWidth - offsetWidth - margin))}px`;
    this.style.top = `${isAbove ? top - offsetHeight : bottom}px`;
  }
}
