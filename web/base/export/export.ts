import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { GapElement } from "../ui/element.ts";
import { download, fileStem } from "../ui/files.ts";
import { errorNote } from "../ui/status.ts";
import { csvOf, type DataTable } from "./csv.ts";
import { type Picture, type PicturePart, pictureOf, pngOf } from "./picture.ts";

/** A small menu that saves a figure as SVG or PNG, and a table as CSV. */
@customElement("gap-export")
export class Export extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { position: relative; flex: none; }
      button.quiet { color: var(--muted); font-size: max(12px, 0.72em); }
      .menu {
        position: absolute; z-index: 6; top: 100%; right: 0; flex-wrap: nowrap; padding: 0.4em;
        background: var(--paper); box-shadow: 0 4px 14px rgb(0 0 0 / 15%);
      }
      .error { width: 14em; }
    `,
  ];

  @property() name = "";
  @property({ attribute: false }) figure?: () => PicturePart;
  /** A figure hands over a new function at each move of a slider, which needs no new drawing. */
  @property({ attribute: false, hasChanged: (table, old) => !table !== !old })
  table?: () => DataTable | Promise<DataTable>;

  @state() private isOpen = false;
  @state() private failure = "";

  private find(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector) as HTMLElement;
  }

  private picture(): Picture {
    const background = getComputedStyle(this.find(".menu")).backgroundColor;
    return pictureOf(this.figure ? [this.figure()] : [], background);
  }

  private close(): void {
    this.isOpen = false;
    this.find(".quiet").focus();
  }

  private formatButton(
    label: string,
    type: string,
    make: () => BlobPart | Promise<BlobPart>,
  ): unknown {
    const save = async () => {
      try {
        download(`${fileStem(this.name)}.${label.toLowerCase()}`, await make(), type);
        this.close();
      } catch (error) {
        this.failure = `Not saved. ${(error as Error).message}`;
      }
    };
    return html`<button @click=${save}>${label}</button>`;
  }

  private menu(): TemplateResult {
    const { figure, table } = this;
    return html`<div class="menu card row">
      ${figure && this.formatButton("SVG", "image/svg+xml", () => this.picture().svg)}
      ${figure && this.formatButton("PNG", "image/png", () => pngOf(this.picture()))}
      ${table && this.formatButton("CSV", "text/csv", async () => csvOf(await (this.table ?? table)()))}
      ${errorNote(this.failure)}
    </div>`;
  }

  private toggle(): void {
    this.isOpen = !this.isOpen;
    this.failure = "";
  }

  private closeOnEscape(event: KeyboardEvent): void {
    if (event.key === "Escape" && this.isOpen) {
      event.stopPropagation();
      this.close();
    }
  }

  private closeOnBlur({ relatedTarget }: FocusEvent): void {
    this.isOpen &&= this.renderRoot.contains(relatedTarget as Node | null);
  }

  protected override render(): TemplateResult {
    // Safari does not focus a clicked button, so the press would count as leaving the menu.
    const keepFocus = (event: Event) => this.isOpen && event.preventDefault();
    return html`<div @keydown=${this.closeOnEscape} @focusout=${this.closeOnBlur} @mousedown=${keepFocus}>
      <button class="quiet" aria-label="Export ${this.name}" aria-expanded=${this.isOpen} @click=${this.toggle}>Export</button>
      ${this.isOpen ? this.menu() : nothing}
    </div>`;
  }
}
