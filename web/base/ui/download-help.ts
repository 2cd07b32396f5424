import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { GapElement, themeStyles } from "./element.ts";

/** A longer text would stall the page, so it is left to a tab that can download. */
const longestShownBytes = 5_000_000;

/**
 * A sandboxed frame drops downloads silently. Inside another site's page, a frame cannot find out
 * whether it is sandboxed, so it may be.
 */
export function mayBlockDownloads(): boolean {
  if (window.self === window.top) {
    return false;
  }
  const frame = window.frameElement as HTMLIFrameElement | null;
  return !frame || (frame.hasAttribute("sandbox") && !frame.sandbox.contains("allow-downloads"));
}

/** Shows a file's content, so that it can be copied where it may not have been saved. */
@customElement("gap-download-help")
export class DownloadHelp extends GapElement {
  static override styles = [
    GapElement.styles,
    themeStyles,
    css`
      :host { position: fixed; inset: auto 0.5em 0.5em; z-index: 10; max-width: 36em; margin: auto; color: var(--ink); color-scheme: light dark; }
      .card { box-shadow: 0 2px 12px #0004; }
      p { margin: 0; overflow-wrap: anywhere; }
      textarea { height: 6em; }
      img { max-width: 100%; max-height: 9em; }
    `,
  ];

  @property({ attribute: false }) file!: File;
  @property() address = "";

  @state() private text?: string;

  private get isPicture(): boolean {
    return this.file.type === "image/png";
  }

  protected override async firstUpdated(): Promise<void> {
    // The focus also brings the note into sight, in a frame that is taller than the window.
    this.renderRoot.querySelector("button")?.focus();
    if (!this.isPicture && this.file.size <= longestShownBytes) {
      this.text = await this.file.text();
    }
  }

  private advice(): TemplateResult {
    if (this.isPicture) {
      return html`Save the picture below from its menu, by a right click or a long press.`;
    }
    return this.file.size <= longestShownBytes
      ? html`Copy the text below into a file of that name.`
      : html`Open the lab in a tab of its own, and save it there.`;
  }

  protected override render(): TemplateResult {
    const { name } = this.file;
    const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();
    const text = html`<textarea readonly aria-label="The text of ${name}" .value=${this.text ?? ""} @focus=${selectAll}></textarea>`;
    return html`<div class="card stack screen-only" role="dialog" aria-label="Saving ${name}">
      <p class="small" role="alert">
        <strong>If ${name} was not saved,</strong> the page around this lab blocks downloads. ${this.advice()}
      </p>
      ${this.isPicture ? html`<img src=${this.address} alt=${name} />` : nothing}
      ${this.text === undefined ? nothing : text}
      <div><button @click=${() => this.remove()}>Close</button></div>
    </div>`;
  }
}
