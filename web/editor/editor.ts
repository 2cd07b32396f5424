import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type DataLaw, formatScenario } from "#wasm/index.ts";
import { uniform } from "#wasm/scenario/defaults.ts";
import { download, fileButton, fileStem } from "../kit/files.ts";
import { errorNote } from "../kit/status.ts";
import { readScenarioFile } from "../scenario/file.ts";
import { normalised } from "../scenario/masses.ts";
import { controlPaths, finiteControl } from "./controls.ts";
import { DocumentElement } from "./field.ts";
import { historyButtons, proposalNote } from "./history-bar.ts";

/** The whole scenario, field by field. */
@customElement("gap-editor")
export class Editor extends DocumentElement {
  static override styles = [
    DocumentElement.styles,
    css`
      .groups { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr)); gap: 0.7em; align-items: start; }
      .group-title { font-weight: 600; }
      .group-title + p { margin: -0.6em 0 0; }
      .theorems { border-style: dashed; border-color: var(--edge); background: none; }
      .bar { position: sticky; top: 0; z-index: 3; padding: 0.3em 0; background: var(--paper); }
      .title { flex: 1 1 12em; flex-wrap: nowrap; }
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

  private group(title: string, content: unknown, about = ""): TemplateResult {
    return html`<div class="card stack ${about ? "theorems" : ""}" role="group" aria-label=${title}>
      <span class="group-title">${title}</span>
      ${about ? html`<p class="small muted">${about}</p>` : nothing} ${content}
    </div>`;
  }

  private finiteFields(): TemplateResult {
    const n = finiteControl(this.document, "n");
    const free = "Free to choose: they move the terms, not the learner, unless it is tied to them.";
    return html`${this.group("Points, models and loss", finiteControl(this.document, "loss"))}
      <div class="groups">
        ${this.group("Data", [n, this.controlsUnder("data"), this.sourceButtons()])}
        ${this.group("Algorithm", this.controlsUnder("algorithm"))}
        ${this.group("The theorems' parameters", [this.controlsUnder("gibbs"), this.controlsUnder("worstCase")], free)}
        ${this.group("Focus", this.controlsUnder("focus"), "For the results about one dataset or one model.")}
      </div>`;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) {
      void this.document.validate();
    }
  }

  protected override render(): TemplateResult {
    const { document } = this;
    const rename = ({ target }: Event) =>
      document.set("title", (target as HTMLInputElement).value, "title");
    return html`<div class="stack">
      <div class="bar">
        <div class="row">
          <label class="title row small">Title <input .value=${live(document.scenario.title ?? "")} @input=${rename} /></label>
          ${historyButtons(document)}
          ${fileButton("Open a file", ".json,application/json", (file) => this.open(file))}
          <button @click=${this.save}>Save a file</button>
        </div>
        ${proposalNote(document)}${errorNote(this.refusal)}
      </div>
      ${
        document.scenario.space === "gaussian"
          ? html`<gap-gaussian-editor .document=${document}></gap-gaussian-editor>`
          : this.finiteFields()
      }
    </div>`;
  }
}
