import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Scenario } from "#package";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { readScenarioFile } from "../../base/scenario/file.ts";
import { labelledMenu, type Options } from "../../base/ui/choices.ts";
import { GapElement } from "../../base/ui/element.ts";
import { fileButton } from "../../base/ui/files.ts";
import { errorNote } from "../../base/ui/status.ts";
import { gallery } from "../../lab/catalogue/gallery.ts";
import { myExamples } from "./my-examples.ts";
import { preferences } from "./preferences.ts";
import { adoptScenario, chosenDocument } from "./workspace.ts";

/** The value of the menu's entry that keeps the edits as an example. */
const keepEdits = "adopt";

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

  /** The document of that example, where the reader can edit it. */
  @property({ attribute: false }) fallbackDocument?: ScenarioDocument;

  /** For a page that can run only some examples. The menu lists those. */
  @property({ attribute: false }) offers = (_: Scenario): boolean => true;

  @state() private refusal = "";
  private shownLabel = "";

  protected override sources(): (EventTarget | undefined)[] {
    return [preferences, myExamples, chosenDocument() ?? this.fallbackDocument];
  }

  private get editedFallback(): Scenario | undefined {
    return this.fallbackDocument?.isEdited ? this.fallbackDocument.scenario : undefined;
  }

  private get fallbackLabel(): string {
    const edited = this.editedFallback;
    return edited ? `Edited: ${edited.title ?? "untitled"}` : this.fallback;
  }

  /** Most edits of the fallback leave the menu as it is, so a drag does not redraw it. */
  protected override onSourceChange(source: EventTarget | null): void {
    if (source !== this.fallbackDocument || this.fallbackLabel !== this.shownLabel) {
      this.requestUpdate();
    }
  }

  private choose(example: string): void {
    if (example === keepEdits && this.editedFallback) {
      adoptScenario(this.editedFallback);
    } else {
      preferences.set({ example });
    }
    // The edits may be the chosen example already. Nothing changes then, but the menu must go back.
    this.requestUpdate();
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
    this.shownLabel = this.fallbackLabel;
    const options: Options = [
      ["", this.fallbackLabel],
      ...myExamples.examples
        .filter(({ document }) => this.offers(document.scenario))
        .map(({ id, label }) => [id, `Mine: ${label}`] as const),
      ...[...gallery]
        .filter(([, scenario]) => this.offers(scenario))
        .map(([id, { title }]) => [id, title ?? id] as const),
      // Last, so that an arrow key does not add an example in passing.
      ...(this.editedFallback
        ? [[keepEdits, "Keep my edits as my example, for all results"] as const]
        : []),
    ];
    return html`<div class="row small">
        ${labelledMenu("Example", options, preferences.saved.example, (example) => this.choose(example))}
        ${chosen?.isEdited ? html`<button @click=${() => chosen.reset()}>Edited: reset</button>` : nothing}
        ${fileButton("Open a file", ".json,application/json", (file) => this.open(file))}
        ${myExamples.examples.length + myExamples.removed.length > 0 ? html`<a href="#/examples">My examples</a>` : nothing}
        <slot></slot>
      </div>
      ${errorNote(this.refusal)}`;
  }
}
