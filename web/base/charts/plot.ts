import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { DataTable } from "../export/csv.ts";
import "../export/export.ts";
import type { PicturePart } from "../export/picture.ts";
import { elementsIn, textOf } from "../export/reading.ts";
import { GapElement } from "../ui/element.ts";
import { inlineStyle } from "../ui/inline-style.ts";
import { WaitsOffScreen } from "../ui/off-screen.ts";
import { isPrinting } from "../ui/printing.ts";

/** The frame of every figure: it measures the room, and adds the heading, caption and export. */
@customElement("gap-plot")
export class Plot extends WaitsOffScreen {
  static override styles = [
    GapElement.styles,
    css`
      :host { position: relative; }
      figure { margin: 0; break-inside: avoid; }
      .head { flex-wrap: nowrap; justify-content: space-between; min-height: 28px; margin-bottom: 0.2em; }
      .heading { font-weight: 600; }
      .drawing svg { width: 100%; }
      .abreast { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); align-items: start; gap: 24px; }
      figcaption { margin-top: 0.4em; }
      @media print { figure { max-width: var(--screen-width); } }
    `,
  ];

  @property() heading = "";
  /** Draws for a width. All the SVG elements that it makes are exported, one under another. */
  @property({ attribute: false }) draw?: (width: number) => unknown;
  @property({ attribute: false }) caption?: unknown;
  /** The figure's numbers, for export. */
  @property({ attribute: false }) table?: () => DataTable | Promise<DataTable>;

  @state() private width = 0;
  /** Paper has one wide column, and a figure keeps its size there. */
  @state() private screenWidth = 0;
  private isMeasured = false;
  // Measured a frame later, since drawing inside the callback would resize the element again.
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
    this.isMeasured = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  // Measuring makes the browser lay the page out, so it waits until there is something to draw.
  protected override willUpdate(): void {
    if (this.draw && !this.isMeasured) {
      this.measure();
    }
  }

  // With larger type, as on a projector, the figure is drawn narrower and then scaled up.
  private measure(): void {
    if (isPrinting && this.width > 0) {
      return;
    }
    this.isMeasured = true;
    const usualFontSize = 17;
    const zoom = Math.max(1, Number.parseFloat(getComputedStyle(this).fontSize) / usualFontSize);
    this.width = Math.floor(this.clientWidth / zoom) || this.width;
    this.screenWidth = this.clientWidth || this.screenWidth;
  }

  /** What an export of this figure holds. */
  readonly picturePart = (): PicturePart => {
    const elements = elementsIn(this.renderRoot.querySelector(".drawing") ?? this);
    const matching = (selector: string) =>
      elements.filter((element) => element.matches(selector) && !element.closest(".screen-only"));
    return {
      heading: this.heading,
      drawings: matching("svg:not(svg svg)"),
      // A menu's choice says what the drawing is about.
      notes: matching("p, label:has(select)").map(textOf).filter(Boolean),
    };
  };

  get captionText(): string {
    const caption = this.renderRoot.querySelector("figcaption");
    return caption ? textOf(caption) : "";
  }

  protected override render(): TemplateResult {
    const widthWhileHidden = 480;
    const size = { "--screen-width": `${this.screenWidth || widthWhileHidden}px` };
    return html`<figure style=${inlineStyle(size)}>
      <div class="head row">
        <slot name="heading"><span class="heading small">${this.heading}</span></slot>
        <gap-export class="screen-only" .name=${this.heading} .figure=${this.picturePart} .table=${this.table}></gap-export>
      </div>
      <div class="drawing">${this.draw?.(Math.max(240, this.width || widthWhileHidden))}</div>
      <figcaption class="small muted">${this.caption}</figcaption>
    </figure>`;
  }
}
