import { html, nothing, type TemplateResult } from "lit";
import { type CsvOutline, describeLayout } from "#package";
import type { TableSession } from "./session.ts";

// Shows how a file was read, and lets the reader say otherwise.

const columnsShown = 12;

/** One sentence on the layout, with the buttons that reverse its guesses. */
export function layoutSummary(session: TableSession, outline: CsvOutline): TemplateResult {
  const { headerLine, firstLine, rowNames, doubt } = outline;
  const flip = () => session.setHeader({ headerLine: String(headerLine > 0 ? 0 : firstLine) });
  const dropRowNames = () => session.setLayout({ rowNames: false });
  return html`<p class="row small ${doubt ? "notice" : ""}">
    <span>${describeLayout(outline)}</span>
    <button class="screen-only" @click=${flip}>${`Read line ${firstLine} as ${headerLine > 0 ? "data" : "names"}`}</button>
    ${rowNames ? html`<button class="screen-only" @click=${dropRowNames}>The rows have no names</button>` : nothing}
  </p>`;
}

/** The names and the first rows, as they were cut. */
export function sampleTable({ names, sample }: CsvOutline): TemplateResult {
  const shown = names.slice(0, columnsShown);
  const rest = names.length > shown.length ? `, in ${shown.length} of ${names.length} columns` : "";
  return html`<div class="scrolls" tabindex="0" role="group" aria-label="The first rows as read${rest}">
    <table class="data sample" translate="no">
      <tr>${shown.map((name) => html`<th scope="col">${name}</th>`)}${rest ? html`<td>…</td>` : nothing}</tr>
      ${sample.map((cells) => html`<tr>${shown.map((_, column) => html`<td>${cells[column]}</td>`)}</tr>`)}
    </table>
  </div>`;
}
