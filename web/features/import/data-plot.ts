import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { CsvColumns, Imported } from "#package";
import { legend } from "../../base/charts/chart.ts";
import { shortened, widest } from "../../base/charts/text.ts";
import type { DataTable } from "../../base/export/csv.ts";
import { seriesColour } from "../../base/text/terms.ts";
import { percent } from "../../base/ui/percent.ts";
import { type Axis, axisOf } from "./axes.ts";

/** A table as a learning problem, and the probability that the algorithm returns each model. */
export interface Fit {
  columns: CsvColumns;
  imported: Imported;
  modelLaw: number[];
}

/** More dots would merge into a blot, and hide the bars. */
export const mostDots = 600;
const height = 290;
const barColour = seriesColour(1);

/** For each bin and answer, the weights of the models that give it, stacked. */
function stackModels({ imported, modelLaw }: Fit): number[][] {
  const stacks = imported.bins.names.map(() => imported.answers.names.map(() => 0));
  for (const [model, answers] of imported.predictions.entries()) {
    for (const [bin, stack] of stacks.entries()) {
      const answer = answers[bin] ?? 0;
      stack[answer] = (stack[answer] ?? 0) + (modelLaw[model] ?? 0);
    }
  }
  return stacks;
}

function dots({ feature, label }: CsvColumns, x: Axis, y: Axis): SVGTemplateResult {
  const count = Math.min(mostDots, feature.values.length);
  const marks = Array.from({ length: count }, (_, dot) => {
    // Multiples of irrational numbers spread evenly, and never fall in step with the file's order.
    // The first two are 1/ρ and 1/ρ², where ρ³ = ρ + 1. That pair covers a square evenly.
    const [across = 0, up = 0, within = 0] = [0.754877666, 0.569840291, Math.SQRT2].map(
      (step) => (dot * step) % 1,
    );
    const rowsPerDot = feature.values.length / count;
    const row = Math.floor(dot * rowsPerDot) + Math.floor(within * Math.floor(rowsPerDot));
    const left = x.place(feature.values[row] ?? 0, across - 0.5);
    const top = y.place(label.values[row] ?? 0, up - 0.5);
    return `M${left.toFixed(1)} ${top.toFixed(1)}h0`;
  });
  return svg`<path class="rows" d=${marks.join("")} stroke="var(--ink)" stroke-opacity="0.7" stroke-width="3.5" stroke-linecap="round" />`;
}

function bars(fit: Fit, x: Axis, y: Axis): unknown {
  const { names, values } = fit.imported.answers;
  const band = Math.abs((y.edges.at(-1) ?? 0) - (y.edges[0] ?? 0)) / names.length;
  const thickest = values.length > 0 ? 26 : 0.62 * band;
  return stackModels(fit).map((stack, bin) =>
    stack.map((weight, answer) => {
      const [left = 0, right = 0] = x.edges.slice(bin);
      const value = values[answer];
      const centre = value === undefined ? (y.ticks[answer]?.at ?? 0) : y.place(value, 0);
      // A percentage needs about 30 × 44 pixels, with its bar.
      const hasRoom = value === undefined && right - left > 30 && band > 44 && weight >= 0.05;
      // Below this weight, a bar is a fraction of a pixel thick.
      return weight < 0.002
        ? nothing
        : svg`<rect x=${left + 1} width=${Math.max(1, right - left - 2)} y=${centre - (weight * thickest) / 2} height=${weight * thickest} fill=${barColour} fill-opacity="0.5" />
          ${hasRoom ? svg`<text x=${(left + right) / 2} y=${centre - thickest / 2 - 3} text-anchor="middle" fill=${barColour}>${percent(weight)}</text>` : nothing}`;
    }),
  );
}

export function drawFit(fit: Fit, width: number): TemplateResult {
  const { columns, imported } = fit;
  const [top, bottom, right] = [22, height - 38, width - 4];
  const y = axisOf(imported.levels, [bottom, top]);
  const widestTick = 70;
  const left = 10 + Math.min(widest(y.ticks.map(({ text }) => text)), widestTick);
  const x = axisOf(imported.bins, [left, right]);
  const xRoom = (right - left) / x.ticks.length;
  const description = `${columns.label.name} against ${columns.feature.name}, with the models' answers in each bin.`;
  const entries = [
    { label: "a row", colour: "var(--ink)", swatch: svg`<circle cx="9" cy="9" r="2.5" />` },
    {
      label: "the models' answers",
      colour: barColour,
      swatch: svg`<rect y="4" width="18" height="10" fill=${barColour} fill-opacity="0.5" />`,
    },
  ];
  return html`<svg role="img" aria-label=${description} width=${width} viewBox="0 0 ${width} ${height}">
      ${x.edges.map((at) => svg`<line x1=${at} x2=${at} y1=${top} y2=${bottom} stroke="var(--rule)" />`)}
      <line x1=${left} x2=${right} y1=${bottom} y2=${bottom} stroke="var(--edge)" />
      ${bars(fit, x, y)}${dots(columns, x, y)}
      <g fill="var(--muted)" translate="no">
        ${y.ticks.map(({ at, text }) => svg`<text x=${left - 6} y=${at + 4} text-anchor="end">${shortened(text, left - 9)}</text>`)}
        ${x.ticks.map(({ at, text }) => svg`<text x=${at} y=${bottom + 17} text-anchor="middle">${shortened(text, xRoom)}</text>`)}
        <text y="12">${shortened(columns.label.name, width)}</text>
        <text x=${(left + right) / 2} y=${height - 4} text-anchor="middle">${shortened(columns.feature.name, right - left)}</text>
      </g>
    </svg>
    ${legend(entries, width)}`;
}

export function fitTable(fit: Fit): DataTable {
  const { bins, answers } = fit.imported;
  return {
    columns: ["bin", ...answers.names],
    rows: stackModels(fit).map((stack, bin) => [bins.names[bin] ?? "", ...stack]),
  };
}

export function likeliestModels({ imported, modelLaw }: Fit): TemplateResult {
  const ranked = [...modelLaw.entries()].sort((one, other) => other[1] - one[1]).slice(0, 3);
  const rows = ranked.map(
    ([model, weight]) =>
      html`<tr><th scope="row" translate="no">${imported.scenario.models?.[model]}</th><td>${percent(weight)}</td></tr>`,
  );
  const key =
    imported.recipe.family === "lookup"
      ? `, as answers for ${imported.bins.names.join(" / ")}`
      : "";
  return html`<table class="data">
    <thead><tr><th scope="col">The likeliest models${key}</th><th scope="col">Chance</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
