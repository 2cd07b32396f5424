import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { gallery } from "../content/gallery.ts";
import { labelledMenu, type Options } from "../editor/choices.ts";
import { GapElement } from "../kit/element.ts";
import { fileButton } from "../kit/files.ts";
import { errorNote } from "../kit/status.ts";
import { readScenarioFile } from "../scenario/file.ts";
import { preferences } from "./preferences.ts";
import { adoptScenario, chosenDocument, ownDocument, ownExample } from "./workspace.ts";

/** Chooses the example on which the site runs results, or opens the reader's own. */
@customElement("gap-example-picker")
export class ExamplePicker extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      label.row { flex-wrap: nowrap; min-width: 0; }
      select { width: 17em; min-width: 0; text-overflow: ellipsis; }
    `,
  ];

  /** What the page runs on while the reader has chosen nothing. */
  @property() fallback = "Each result's own";

  @state() private refusal = "";

  protected override sources(): (EventTarget | undefined)[] {
    return [preferences, chosenDocument()];
  }

  private async open(file: File): Promise<void> {
    try {
      adoptScenario(await readScenarioFile(file));
      this.refusal = "";
    } catch (error) {
      this.refusal = `${file.name}: ${(error as Error).message}`;
    }
  }

  protected override render(): TemplateResult {
    // Edits follow a chosen example from page to page, so the reader is told that there are some.
    const chosen = chosenDocument();
    const own = ownDocument()?.scenario;
    const options: Options = [
      ["", this.fallback],
      ...(own ? [[ownExample, `Mine: ${own.title ?? "untitled"}`] as const] : []),
      ...[...gallery].map(([id, { title }]) => [id, title ?? id] as const),
    ];
    return html`<div class="row small">
        ${labelledMenu("Example", options, preferences.saved.example, (example) => preferences.set({ example }))}
        ${chosen?.isEdited ? html`<button @click=${() => chosen.reset()}>Edited: reset</button>` : nothing}
        ${fileButton("Open a file", ".json,application/json", (file) => this.open(file))}
        <slot></slot>
      </div>
      ${errorNote(this.refusal)}`;
  }
}
