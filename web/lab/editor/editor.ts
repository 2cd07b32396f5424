import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type DataLaw, formatScenario, uniform } from "#package";
import "../../spaces/gaussian/editor/editor.ts";
import { DocumentElement } from "../../base/fields/field.ts";
import { group, groupStyles } from "../../base/fields/group.ts";
import { historyButtons } from "../../base/fields/history-bar.ts";
import { readScenarioFile } from "../../base/scenario/file.ts";
import { normalised } from "../../base/scenario/masses.ts";
import { download, fileButton, fileStem } from "../../base/ui/files.ts";
import { errorNote } from "../../base/ui/status.ts";
import { controlPaths, finiteControl } from "../../spaces/finite/editor/controls.ts";

/** The whole scenario, field by field. */
@customElement("gap-editor")
export class Editor extends DocumentElement {
  static override styles = [
    DocumentElement.styles,
    groupStyles,
    css`
      .bar { position: sticky; top: 0; z-index: 3; padding: 0.3em 0; background: var(--paper); }
      .title { flex: 1 1 12em; flex-wrap: nowrap; }
      textarea { display: block; width: 100%; font: inherit; resize: vertical; field-sizing: content; }
      .title input { flex: 1; min-width: 0; max-width: 28em; }
    `,
  ];

  @state() private refusal = "";

  private async open(file: File): Promise<void> {
    try {
      this.document.replace(await readScenarioFile(file));
      this.refusal = "";
    } catch (error) {
      this.refusal = `${file.name}: ${(error as Error).message}`;
    }
  }

  private save(): void {
    const { scenario } = this.document;
    download(
      `${fileStem(scenario.title ?? "scenario")}.json`,
      formatScenario(scenario),
      "application/json",
    );
  }

  private controlsUnder(field: string): unknown[] {
    const paths = controlPaths.filter((path) => path.startsWith(`${field}.`));
    return paths.map((path) => finiteControl(this.document, path));
  }

  private sourceButtons(): TemplateResult | typeof nothing {
    const data = this.document.get("data") as DataLaw;
    if (data.kind !== "mixture") {
      return nothing;
    }
    const { weights, components } = data;
    const fresh = uniform(components[0]?.length ?? 1);
    const change = (count: number) =>
      this.document.set("data", {
        ...data,
        weights: normalised([...weights, `1/${weights.length}`].slice(0, count)),
        components: [...components, fresh].slice(0, count),
      });
    return html`<div class="row">
      <button @click=${() => change(weights.length + 1)}>Add a source</button>
      <button ?disabled=${weights.length < 2} @click=${() => change(weights.length - 1)}>Remove the last</button>
    </div>`;
  }

  private finiteFields(): TemplateResult {
    const n = finiteControl(this.document, "n");
    const free = "Free to choose: they move the terms, not the learner, unless it is tied to them.";
    return html`${group("Points, models and loss", finiteControl(this.document, "loss"))}
      <div class="groups">
        ${group("Data", [n, this.controlsUnder("data"), this.sourceButtons()])}
        ${group("Algorithm", this.controlsUnder("algorithm"))}
        ${group("The theorems' parameters", [this.controlsUnder("gibbs"), this.controlsUnder("worstCase")], free)}
        ${group("Focus", this.controlsUnder("focus"), "For the results about one dataset or one model.")}
      </div>`;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) {
      void this.document.validate();
    }
  }

  protected override render(): TemplateResult {
    const { document } = this;
    const write = (path: string) => (event: Event) =>
      document.set(path, (event.target as HTMLInputElement).value, path);
    return html`<div class="stack">
      <div class="bar">
        <div class="row">
          <label class="title row small">Title <input .value=${live(document.scenario.title ?? "")} @input=${write("title")} /></label>
          <slot></slot>
          ${historyButtons(document)}
          ${fileButton("Open a file", ".json,application/json", (file) => this.open(file))}
          <button @click=${this.save}>Save a file</button>
        </div>
        ${errorNote(this.refusal)}
      </div>
      <label class="small">Description
        <textarea rows="2" .value=${live(document.scenario.notes ?? "")} @input=${write("notes")}></textarea>
      </label>
      ${
        document.scenario.space === "gaussian"
          ? html`<gap-gaussian-editor .document=${document}></gap-gaussian-editor>`
          : this.finiteFields()
      }
    </div>`;
  }
}
