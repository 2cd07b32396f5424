import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { formatScenario } from "#package";
import { readScenarioFile } from "../../base/scenario/file.ts";
import { storageAdvice } from "../../base/storage/storage.ts";
import { GapElement } from "../../base/ui/element.ts";
import { download, fileButton, fileStem } from "../../base/ui/files.ts";
import { errorNote } from "../../base/ui/status.ts";
import { type MyExample, myExamples } from "./my-examples.ts";
import { preferences } from "./preferences.ts";

function saveAsFile({ label, document }: MyExample): void {
  download(`${fileStem(label)}.json`, formatScenario(document.scenario), "application/json");
}

function remove(id: string): void {
  if (preferences.saved.example === id) {
    preferences.set({ example: "" });
  }
  myExamples.change(id, { isRemoved: true });
}

/** The page that lists the reader's own examples. */
@customElement("gap-examples-page")
export class ExamplesPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { max-width: 54em; }
      ul { margin: 0.8em 0; padding: 0; list-style: none; }
      li { padding: 0.6em 0; border-top: 1px solid var(--rule); }
      .name { flex: 1 1 16em; min-width: 0; overflow-wrap: anywhere; }
      input.name { font-size: max(16px, 0.9em); }
    `,
  ];

  @state() private refusal = "";

  protected override sources(): EventTarget[] {
    return [myExamples];
  }

  private async open(file: File): Promise<void> {
    try {
      myExamples.add(await readScenarioFile(file));
      this.refusal = "";
    } catch (error) {
      this.refusal = `${file.name}: ${(error as Error).message}`;
    }
  }

  private example(example: MyExample): TemplateResult {
    const { id, label } = example;
    const rename = ({ target }: Event) =>
      myExamples.change(id, { name: (target as HTMLInputElement).value.trim() });
    return html`<li class="row">
      <input class="name" aria-label="Name of ${label}" maxlength="200" .value=${live(label)} @change=${rename} />
      <a class="button" href="#/theorem-14" @click=${() => preferences.set({ example: id })}>Open</a>
      <button @click=${() => saveAsFile(example)}>Save as a file</button>
      <button @click=${() => remove(id)}>Remove</button>
    </li>`;
  }

  private removedExample({ id, label }: MyExample): TemplateResult {
    // The next row takes this one's place, so the second half of a double click is ignored.
    const erase = ({ detail: clickCount }: MouseEvent) => clickCount < 2 && myExamples.delete(id);
    return html`<li class="row">
      <span class="name muted">${label}</span>
      <button @click=${erase}>Delete for good</button>
      <button @click=${() => myExamples.change(id, { isRemoved: false })}>Put it back</button>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { examples, removed } = myExamples;
    const removedList = html`<h2>Removed</h2>
      <ul>${removed.map((example) => this.removedExample(example))}</ul>`;
    return html`<h1>My examples</h1>
      <p class="reading">
        An example comes here when you open a file, keep your edits, keep a shared link or bring your own data.
        Opening one runs every result on it.
      </p>
      ${examples.length === 0 ? html`<p class="muted">You have none yet.</p>` : nothing}
      <ul>${examples.map((example) => this.example(example))}</ul>
      <p>${fileButton("Add a file", ".json,application/json", (file) => this.open(file))}</p>
      ${errorNote(this.refusal)}
      <p class="small muted reading">This list is not backed up. ${storageAdvice} Save what matters as a file.</p>
      ${removed.length > 0 ? removedList : nothing}`;
  }
}
