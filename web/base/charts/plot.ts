import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { DataTable } from "../export/csv.ts";
import "../export/export.ts";
import { GapElement } from "../ui/element.ts";

function drawingsIn(root: ParentNode): SVGSVGElement[] {
  return [...root.querySelectorAll("*")].flatMap((element) => {
    if (element instanceof SVGSVGElement) {
      return [element];
    }
    return element.shadowRoot ? drawingsIn(element.shadowRoot) : [];
  });
}

/** The frame of every figure: it measures the room, and adds the heading, caption and export. */
@customElement("gap-plot")
export class Plot extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      figure { margin: 0; break-inside: avoid; }
      .head { flex-wrap: nowrap; justify-content: space-between; min-height: 28px; margin-bottom: 0.2em; }
      .heading { font-weight: 600; }
      .drawing svg { width: 100%; }
      .abreast { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); align-items: start; gap: 24px; }
      figcaption { margin-top: 0.4em; }
    `,
  ];

  @property() heading = "";
  /** Draws for a width. All the SVG elements that it makes are exported, one under another. */
  @property({ attribute: false }) draw?: (width: number) => unknown;
  @property({ attribute: false }) caption?: unknown;
  /** The figure's numbers, for export. */
  @property({ attribute: false }) table?: () => DataTable | Promise<DataTable>;

  @state() private width = 0;
  // Measured a frame later, since drawing inside the callback would resize the element again.
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
    this.measure();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  // With larger type, as on a projector, the figure is drawn narrower and then scaled up.
  private measure(): void {
    const usualFontSize = 17;
    const zoom = Math.max(1, Number.parseFloat(getComputedStyle(this).fontSize) / usualFontSize);
    this.width = Math.floor(this.clientWidth / zoom) || this.width;
  }

  private readonly drawings = (): SVGSVGElement[] =>
    drawingsIn(this.renderRoot.querySelector(".drawing") ?? this);

  protected override render(): TemplateResult {
    const widthWhileHidden = 480;
    return html`<figure>
      <div class="head row">
        <slot name="heading"><span class="heading small">${this.heading}</span></slot>
        <gap-export class="screen-only" .name=${this.heading} .drawings=${this.drawings} .table=${this.table}></gap-export>
      </div>
      <div class="drawing">${this.draw?.(Math.max(240, this.width || widthWhileHidden))}</div>
      <figcaption class="small muted">${this.caption}</figcaption>
    </figure>`;
  }
}
