import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import {
  algorithmOf,
  type CsvColumns,
  counted,
  formatScenario,
  type Imported,
  type ReadOptions,
} from "#package";
import { labelledMenu, type Options } from "../../base/ui/choices.ts";
import "../../base/fields/slider.ts";
import { engine } from "../../base/engine/client.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { download, fileStem } from "../../base/ui/files.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import "../../lab/share/share.ts";
import { columnMenus, faultText, recipeMenus } from "./controls.ts";
import "./figures.ts";
import { fileSettings } from "./file-settings.ts";
import { layoutSummary, sampleTable } from "./layout-panel.ts";
import type { TableSession } from "./session.ts";
import { suggestColumns } from "./suggest-columns.ts";

/** The result that an imported scenario opens on. */
export const firstResult = "theorem-14";

const algorithms: Options = [
  ["gibbs", "Gibbs"],
  ["erm", "ERM"],
  ["memoriser", "memoriser"],
];

/**
 * Turns a table into a scenario in three steps: it finds the layout, reads two columns, and imports
 * them. It raises `adopt` with the scenario when the reader wants to run the results on it.
 */
@customElement("gap-import")
export class ImportView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .layout { display: grid; grid-template-columns: 17.5em minmax(0, 1fr); gap: 1em 1.6em; align-items: start; margin-bottom: 0.8em; }
      .controls.stack { gap: 0.4em; }
      .controls label.row { display: grid; grid-template-columns: 5.8em minmax(0, 1fr); font: max(12px, 0.78em) / 1.3 var(--sans); }
      .controls select { text-overflow: ellipsis; }
      .controls .primary { margin-top: 0.3em; }
      .download { flex: 1; }
      gap-share[inert] { opacity: 0.45; }
      table.sample { margin-bottom: 0.8em; }
      table.sample :is(th, td) { max-width: 14em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .settings { column-gap: 1.4em; }
      .summary { margin: 0.3em 0 0.6em; overflow-wrap: anywhere; }
      @media (max-width: 760px) { .layout { grid-template-columns: minmax(0, 1fr); } }
    `,
  ];

  @property({ attribute: false }) session!: TableSession;

  /** Opens the file's settings at its first error, and leaves them open while they are in use. */
  private hasNeededHelp = false;

  private readonly outlining = new Computation(
    this,
    () => [this.session.choices.layout] as const,
    ([layout]) => engine.describeCsv(this.session.source, layout),
  );

  private readonly reading = new Computation(
    this,
    () => this.chosen && ([this.outlining.value, this.session.choices.reading] as const),
    (_, work) => engine.readCsv(this.session.source, { ...(this.chosen as ReadOptions), ...work }),
  );

  private readonly importing = new Computation(
    this,
    () => this.columns && ([this.columns, this.session.choices.recipe] as const),
    async ([columns, recipe]) => {
      const imported = await engine.importColumns(columns, recipe);
      const notes = `${imported.scenario.notes} ${this.session.credit}`.trim();
      this.session.setScenario({ ...imported.scenario, notes });
      return { columns, imported };
    },
  );

  protected override sources(): (EventTarget | undefined)[] {
    return [this.session, this.session.document];
  }

  /** What to read, once the file's outline is known for the layout on screen. */
  private get chosen(): ReadOptions | undefined {
    const { value: outline, basis, error } = this.outlining;
    if (!outline || error || basis?.[0] !== this.session.choices.layout) {
      return undefined;
    }
    const { layout, reading } = this.session.choices;
    return { ...suggestColumns(outline), ...reading, ...layout };
  }

  /** The columns, if they are the chosen ones. */
  private get columns(): CsvColumns | undefined {
    const { value, basis, error } = this.reading;
    return this.chosen && !error && basis?.[1] === this.session.choices.reading ? value : undefined;
  }

  private algorithmControls(document: ScenarioDocument): TemplateResult {
    const { kind } = document.scenario.algorithm;
    const usualLambda = Number(document.original.gibbs?.lambda);
    const lambda = html`<gap-slider .document=${document} path="gibbs.lambda" label="Temperature λ" logarithmic .min=${usualLambda / 100} .max=${usualLambda * 100}></gap-slider>`;
    return html`${labelledMenu("Algorithm", algorithms, kind, (value) => document.set("algorithm", { kind: value }))}
      <gap-slider .document=${document} path="n" label="Rows to train on, n" .min=${1} .max=${100} .step=${1}></gap-slider>
      ${algorithmOf(document.scenario).hasTemperature ? lambda : nothing}`;
  }

  private actions({ scenario, error }: ScenarioDocument, isCurrent: boolean): TemplateResult {
    const isReady = isCurrent && (!error || error.fault === "size");
    const save = () =>
      download(
        `${fileStem(scenario.title ?? "")}.json`,
        formatScenario(scenario),
        "application/json",
      );
    return html`<button class="primary" ?disabled=${!isReady} @click=${() => this.emit("adopt", scenario)}>Run the results on this</button>
      ${error?.fault === "size" ? html`<span class="small caution">At this n, results offer only an estimate. Lower n to check them.</span>` : nothing}
      <div class="row">
        <button class="download" ?disabled=${!isReady} @click=${save}>Download the scenario</button>
        <gap-share .view=${{ result: firstResult, scenario }} ?inert=${!isReady}></gap-share>
      </div>`;
  }

  private summary({ rows, notes, scenario }: Imported): TemplateResult {
    const sizes = `${counted(scenario.loss.length, "point")} and ${counted(scenario.models?.length ?? 0, "model")}`;
    return html`<strong>Kept ${rows.kept.toLocaleString("en")} of ${counted(rows.read, "row")}</strong>, as ${sizes}. ${notes.join(" ")}`;
  }

  protected override render(): TemplateResult {
    const { session, chosen, outlining, reading, importing } = this;
    const fileError = outlining.error ?? (chosen && reading.error);
    this.hasNeededHelp ||= fileError !== undefined;
    const error = fileError ?? importing.error;
    const shown = error || reading.wasCancelled ? undefined : importing.value;
    const columns = fileError ? undefined : reading.value;
    const { document } = session;
    const isCurrent = shown?.columns === this.columns && !importing.isRunning;
    const controls =
      outlining.value && chosen
        ? html`<div class="controls stack card">
          ${columnMenus(session, outlining.value, chosen)}
          ${columns ? recipeMenus(session, columns, importing.value?.imported.recipe) : nothing}
          ${shown && document ? [this.algorithmControls(document), this.actions(document, isCurrent)] : nothing}
        </div>`
        : nothing;
    const waiting = error || reading.wasCancelled ? nothing : "Reading the file…";
    const outline = outlining.error ? undefined : outlining.value;
    return html`${outline ? layoutSummary(session, outline) : nothing}
      <p class="summary small" role="status">${shown ? this.summary(shown.imported) : waiting}</p>
      ${progressOf(reading)}${errorNote(error && faultText(error))}
      <div class="layout">
        ${controls}
        ${shown && document ? html`<gap-import-figures .columns=${shown.columns} .imported=${shown.imported} .scenario=${document.scenario}></gap-import-figures>` : nothing}
      </div>
      <details class="fold screen-only" .open=${this.hasNeededHelp}>
        <summary>How the file is read</summary>
        ${outline ? sampleTable(outline) : nothing}
        ${fileSettings(session, outline, chosen)}
      </details>`;
  }
}
