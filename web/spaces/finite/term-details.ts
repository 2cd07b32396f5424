import "../../base/export/export.ts";
import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { OutcomePage, Scenario, TermOutline, Value } from "#package";
import { zeroIfNoise } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { DataTable } from "../../base/export/csv.ts";
import { tex } from "../../base/text/tex.ts";
import { Computation } from "../../base/ui/computation.ts";
import type { Display } from "../../base/ui/display.ts";
import { GapElement } from "../../base/ui/element.ts";
import { pager, pageStart } from "../../base/ui/pager.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";

const pageSize = 8;
/** Limits an export. The core sends each row with its measures, so the cost is counted in cells. */
const cellsInFile = 100_000;
type Row = OutcomePage["rows"][number];

/** The size of the numbers that cancel in a row's summand, which sets its rounding error. */
function cancellingSize({ kind }: TermOutline, { cost }: Row): number {
  if (kind === "gen" || kind === "gap") {
    return cost.reduce((most, each) => (each < Infinity ? Math.max(most, each) : most), 0);
  }
  return kind === "logRatio" || kind === "logPartition" ? 1 : 0;
}

/** A row's summand, and its product with the weight. */
function summandsOf(term: TermOutline, row: Row): number[] {
  const isZero = zeroIfNoise(row.summand, cancellingSize(term, row)) === 0;
  return isZero ? [0, 0] : [row.summand, row.contribution];
}

function summandsAsTable(
  { outer, rows }: OutcomePage,
  term: TermOutline,
  display: Display,
): DataTable {
  const { isInformation } = term;
  const headings = ["summand", "weight × summand"].map((name) =>
    display.heading(name, isInformation),
  );
  return {
    columns: [outer, "weight", ...headings],
    rows: rows.map((row) => [
      row.label,
      row.weight,
      ...summandsOf(term, row).map((value) => display.convert(value, isInformation)),
    ]),
  };
}

/** The summands of a term on a finite scenario, and the measures that make up each. */
@customElement("gap-term-summands")
export class TermSummands extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .tables { display: flex; flex-wrap: wrap; align-items: start; gap: 0.8em 2.5em; }
      .summands { max-width: 100%; }
      gap-export { margin-left: auto; }
      caption { padding-bottom: 0.2em; color: var(--muted); text-align: left; }
      td { white-space: nowrap; }
      th button { font: inherit; text-align: left; }
      th math { font-size: 1.2em; }
      /* Four columns do not fit a phone, so a row's name takes a line above its numbers. */
      @media (max-width: 480px) {
        .summands, .summands table { width: 100%; }
        .summands tr { display: grid; grid-template-columns: 1fr 1.2fr 1.4fr; }
        .summands table.data tr > * { min-width: 0; padding-inline: 0.2em; white-space: normal; }
        .summands table.data th:first-child { grid-column: 1 / -1; border-bottom: 0; }
      }
    `,
  ];

  @property({ attribute: false }) scenario!: Scenario;
  @property({ attribute: false }) term!: TermOutline;

  @state() private offset = 0;
  @state() private cellOffset = 0;
  @state() private chosenRow = 0;

  private readonly summands = new Computation(
    this,
    () => [this.scenario, this.term.name, this.offset] as const,
    ([scenario, term, offset], options) =>
      engine.outcomes(scenario, { term, offset, limit: pageSize }, options),
  );

  protected override willUpdate(changed: PropertyValues): void {
    const total = this.summands.value?.total ?? 0;
    this.offset = changed.has("term") ? 0 : pageStart(this.offset, pageSize, total);
  }

  /** All the rows if they fit in a file, or else the block around those on show. */
  private exportMenu({ total, cells }: OutcomePage): TemplateResult {
    const { scenario } = this;
    const term = this.term.name;
    const limit = pageSize * Math.ceil(cellsInFile / cells.length / pageSize);
    const offset = limit * Math.floor(this.offset / limit);
    const range = `rows ${offset + 1} to ${Math.min(total, offset + limit)} of ${total}`;
    const table = async () =>
      summandsAsTable(
        await engine.outcomes(scenario, { term, offset, limit }),
        this.term,
        this.display,
      );
    return html`<gap-export class="screen-only" .name=${total > limit ? `${term}, ${range}` : term} .table=${table}></gap-export>`;
  }

  private summandTable(page: OutcomePage, chosen: Row | undefined): TemplateResult {
    const shown = (value: Value) => this.display.quantity(value, this.term.isInformation);
    const rows = page.rows.map((row, index) => {
      const choose = () => {
        this.chosenRow = index;
      };
      return html`<tr>
        <th scope="row"><button class=${row === chosen ? "" : "quiet"} aria-pressed=${row === chosen} @click=${choose}>${row.label}</button></th>
        <td>${row.weight > 0 ? this.display.number(row.weight) : "below 10⁻³⁰⁸"}</td>
        ${summandsOf(this.term, row).map((value) => html`<td>${shown(value)}</td>`)}
      </tr>`;
    });
    const goTo = (offset: number) => {
      this.offset = offset;
    };
    // The menu stands outside the scrolling box, which would clip it.
    return html`<div class="summands">
      <div class="scrolls"><table class="data">
        <caption>The last column adds up to the term. Choose a row to see its measures.</caption>
        <tr><th>${page.outer}</th><th>weight</th><th>summand</th><th>weight × summand</th></tr>
        ${rows}
      </table></div>
      <div class="row">
        ${pager({ things: `${page.outer}s`, offset: this.offset, size: pageSize, total: page.total, goTo })}
        ${this.exportMenu(page)}
      </div>
    </div>`;
  }

  private measureTable({ cells, measures, outer }: OutcomePage, row: Row): TemplateResult {
    const offset = pageStart(this.cellOffset, pageSize, cells.length);
    const massText = (measure: number, cell: number) => {
      const [mass, log] = [row.masses[measure]?.[cell], row.logMasses[measure]?.[cell]];
      const hasUnderflowed = mass === 0 && Number.isFinite(log);
      return hasUnderflowed ? `exp(${this.display.number(log)})` : this.display.number(mass);
    };
    const rows = cells.slice(offset, offset + pageSize).map(
      (name, index) => html`<tr>
        <th scope="row">${name}</th>
        <td>${this.display.number(row.cost[offset + index])}</td>
        ${measures.map((_, measure) => html`<td>${massText(measure, offset + index)}</td>`)}
      </tr>`,
    );
    const goTo = (next: number) => {
      this.cellOffset = next;
    };
    const [thing, cost] = outer === "model" ? ["point", "loss"] : ["model", "empirical risk"];
    return html`<div class="scrolls" tabindex="0" role="group" aria-label="Measures">
      <table class="data">
        <caption>The measures for ${row.label}</caption>
        <tr>
          <th>${thing}</th><th>${cost}</th>
          ${measures.map((measure) => html`<th title=${measure.words}><span class="visually-hidden">${measure.words}</span>${tex(measure.tex)}</th>`)}
        </tr>
        ${rows}
      </table>
      ${pager({ things: `${thing}s`, offset, size: pageSize, total: cells.length, goTo })}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { value, basis, error } = this.summands;
    const page = basis?.[1] === this.term.name ? value : undefined;
    const row = page?.rows[this.chosenRow] ?? page?.rows[0];
    return html`<div class="tables">
        ${page ? this.summandTable(page, row) : nothing}
        ${page && row ? this.measureTable(page, row) : nothing}
      </div>
      ${progressOf(this.summands)}${errorNote(error)}`;
  }
}
