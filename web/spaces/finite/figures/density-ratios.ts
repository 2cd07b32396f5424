import { html } from "lit";
import type { BayesTables } from "#package";
import { legend } from "../../../base/charts/chart.ts";
import { areaEntry } from "../../../base/charts/marks.ts";
import {
  type Block,
  drawing,
  moved,
  paragraph,
  plainText,
  shortNumber,
  stacked,
  tiled,
} from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import type { Figure, Subject } from "../../../base/figure/figure.ts";
import { datasetNoun, excerptNote } from "./parts/excerpt.ts";
import { grid, labelRoom, marginFor, tintedCell } from "./parts/grid.ts";
import { LabelKey } from "./parts/label-key.ts";

interface RatioTable {
  title: string;
  /** Models × datasets. */
  logs: number[][];
}

const above = "var(--term-0)";
const below = "var(--term-1)";

/** Lemma 47 is about the reciprocals. */
function tablesOf({ modelRatios, datasetRatios }: BayesTables, { id }: Subject): RatioTable[] {
  const tableOf = (conditional: string, marginal: string, logs: number[][]) =>
    id === "lemma-47"
      ? { title: `d${marginal} / d${conditional}`, logs: logs.map((row) => row.map((log) => -log)) }
      : { title: `d${conditional} / d${marginal}`, logs };
  return [tableOf("P_{Θ|z}", "P_{Θ}", modelRatios), tableOf("P_{Z|θ}", "P_{Z}", datasetRatios)];
}

function ratioText(log: number): string {
  // A finite logarithm is clamped, so that its ratio is never shown as 0 or ∞.
  return shortNumber(Math.exp(Number.isFinite(log) ? Math.max(-99, Math.min(99, log)) : log));
}

function panel(
  tables: BayesTables,
  table: RatioTable,
  width: number,
  margin: number,
  key: LabelKey,
): Block {
  const height = Math.min(32, 190 / tables.datasets.length);
  const cells = grid({
    width,
    margin,
    rows: tables.datasets.map((label) => ({ label: margin > 0 ? label : "", height })),
    columns: tables.models,
    key,
    cell(dataset, model, box) {
      const log = table.logs[model]?.[dataset] ?? Number.NaN;
      return tintedCell(
        box,
        log > 0 ? above : below,
        0.5 * Math.tanh(Math.abs(log)),
        ratioText(log),
      );
    },
  });
  const title = paragraph(table.title, width, { isBold: true });
  return stacked([{ ...title, marks: moved(margin, 0, title.marks) }, cells]);
}

function bothPanels(tables: BayesTables, pair: RatioTable[], width: number, key: LabelKey): Block {
  const margin = marginFor(tables.datasets, width * 0.8);
  const gap = 20;
  const breadth = (width - margin - gap) / 2;
  if (breadth < 36 * tables.models.length || breadth < 90) {
    return tiled(
      pair.map((table) => () => panel(tables, table, width, margin, key)),
      width,
      width,
    );
  }
  const [first, second] = pair.map((table, index) =>
    index === 0
      ? panel(tables, table, margin + breadth, margin, key)
      : panel(tables, table, breadth, 0, key),
  ) as [Block, Block];
  return { height: first.height, marks: [first.marks, moved(width - breadth, 0, second.marks)] };
}

export default {
  title: "The two density ratios",
  suits: (subject) => ["lemma-30", "lemma-46", "lemma-47", "lemma-51"].includes(subject.id),
  load: ({ scenario }, options) =>
    engine.bayesTables(scenario, { models: 4, columns: 10 }, options),

  draw(tables, canvas) {
    const { width } = canvas;
    const pair = tablesOf(tables, canvas);
    const note = paragraph(excerptNote(tables, false), width, { colour: "var(--muted)" });
    const corners = pair.map(
      ({ title, logs }) => `${title} is ${ratioText(logs[0]?.[0] ?? Number.NaN)}`,
    );
    const description = `Two tables, with a row for each ${datasetNoun(tables)} and a column for each model. In the first cell, ${corners.join(" and ")}.`;
    const entries = [areaEntry("above 1", above, 0.45), areaEntry("below 1", below, 0.45)];
    const key = new LabelKey();
    const datasets = key.datasets(tables.datasets, canvas.scenario, labelRoom(width * 0.8));
    const block = stacked([
      bothPanels({ ...tables, datasets }, pair, width, key),
      key.block(width),
      { ...note, height: excerptNote(tables, false) ? note.height : 4 },
    ]);
    return html`${drawing(block, width, description)}${legend(entries, width)}`;
  },

  caption: () =>
    "One table says how a dataset changes a model's probability, the other how a model changes a dataset's, and they agree cell by cell.",

  table(tables, subject) {
    const pair = tablesOf(tables, subject);
    return {
      columns: [datasetNoun(tables), "model", ...pair.map(({ title }) => plainText(title))],
      rows: tables.datasets.flatMap((dataset, column) =>
        tables.models.map((model, row) => [
          dataset,
          model,
          ...pair.map(({ logs }) => Math.exp(logs[row]?.[column] ?? Number.NaN)),
        ]),
      ),
    };
  },
} satisfies Figure<BayesTables>;
