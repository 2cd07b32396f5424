// One drawn dataset, and what the algorithm does with it.

import { html, nothing, type TemplateResult } from "lit";
import type { DrawnDatasets } from "#package";
import { formatNumber } from "../../../base/ui/display.ts";
import { inlineStyle } from "../../../base/ui/inline-style.ts";
import { percent } from "../../../base/ui/percent.ts";

const mostPoints = 12;
const mostModels = 5;

/** The points one by one or, of a larger dataset, the commonest with their counts. */
export function pointList({ counts, sequence }: DrawnDatasets, names: string[]): TemplateResult {
  const tallies = counts.map((count, point) => ({ count, point })).filter(({ count }) => count > 0);
  const size = counts.reduce((sum, count) => sum + count);
  const inOrder = () =>
    sequence.length > 0
      ? sequence
      : tallies.flatMap(({ count, point }) => Array(count).fill(point));
  const items =
    size <= mostPoints
      ? inOrder().map((point) => names[point])
      : tallies
          .toSorted((first, second) => second.count - first.count)
          .map(({ count, point }) => `${count} × ${names[point]}`);
  const rest = items.length - mostPoints;
  return html`<ul class="points row" aria-label="Its points">
    ${items.slice(0, mostPoints).map((item) => html`<li>${item}</li>`)}
    ${rest > 0 ? html`<li>and ${rest} other points</li>` : nothing}
  </ul>`;
}

/** All the models or, of many, those that the algorithm is likeliest to return. */
export function modelTable(last: DrawnDatasets, names: string[]): TemplateResult {
  const { output, empiricalRisks, trueRisks } = last;
  const shown = [...output.keys()]
    .toSorted((first, second) => (output[second] ?? 0) - (output[first] ?? 0))
    .slice(0, mostModels)
    .toSorted((first, second) => first - second);
  const row = (model: number) => {
    const share = output[model] ?? 0;
    return html`<tr>
      <th scope="row">${names[model]}</th>
      <td>${formatNumber(empiricalRisks[model], 2)}</td>
      <td>${formatNumber(trueRisks[model], 2)}</td>
      <td class="chance" style=${inlineStyle({ "--share": `${100 * share}%` })}>${percent(share)}</td>
    </tr>`;
  };
  const heading = names.length > mostModels ? `likeliest of ${names.length} models` : "model";
  return html`<table class="data">
    <thead><tr><th>${heading}</th><th class="train">risk on it</th><th class="test">on fresh data</th><th>chance to be picked</th></tr></thead>
    <tbody>${shown.map(row)}</tbody>
  </table>`;
}
