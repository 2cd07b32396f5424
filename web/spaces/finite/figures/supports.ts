import { html, svg } from "lit";
import { type BayesTables, zeroIfNoise } from "#package";
import { type LegendEntry, legend } from "../../../base/charts/chart.ts";
import { cross, type Marker, marker, markerEntry } from "../../../base/charts/marks.ts";
import {
  type Block,
  drawing,
  paragraph,
  spacer,
  stacked,
  tiled,
} from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import type { Figure, Subject } from "../../../base/figure/figure.ts";
import { datasetNoun, excerptNote } from "./parts/excerpt.ts";
import { grid, labelRoom, marginFor, tintedCell } from "./parts/grid.ts";
import { LabelKey } from "./parts/label-key.ts";

/** The supports on whole datasets or on single points. Masses are logarithms. */
interface Level {
  noun: string;
  title: string;
  cells: string[];
  law: number[];
  likelihoods: number[][];
}

const charged: Marker = { shape: "circle", colour: "var(--accent)" };
const ruledOut: Marker = { shape: "circle", colour: "var(--edge)", isHollow: true };

function levelsOf(tables: BayesTables): Level[] {
  return [
    {
      noun: datasetNoun(tables),
      title: "Hypothesis: whole datasets",
      cells: tables.datasets,
      law: tables.datasetLaw,
      likelihoods: tables.datasetLikelihoods,
    },
    {
      noun: "point",
      title: "Conclusion: single points",
      cells: tables.points,
      law: tables.pointLaw,
      likelihoods: tables.pointLikelihoods,
    },
  ];
}

function relationOf({ id }: Subject): string {
  const relations: Record<string, string> = {
    "lemma-48": "P_{Z|θ} ≪ P_{Z}",
    "lemma-49": "P_{Z} ≪ P_{Z|θ}",
  };
  return relations[id] ?? "P_{Z|θ} ≪ P_{Z} ≪ P_{Z|θ}";
}

function breaks({ id }: Subject, law: number, likelihood: number): boolean {
  const exceedsLaw = likelihood > -Infinity && law === -Infinity;
  const fallsShort = law > -Infinity && likelihood === -Infinity;
  return (exceedsLaw && id !== "lemma-49") || (fallsShort && id !== "lemma-48");
}

function isBroken({ law, likelihoods }: Level, subject: Subject): boolean {
  return likelihoods.some((row) => row.some((log, cell) => breaks(subject, law[cell] ?? 0, log)));
}

function verdictOf(level: Level, subject: Subject): string {
  return isBroken(level, subject)
    ? `✗ ${relationOf(subject)} fails`
    : `✓ ${relationOf(subject)} for every θ`;
}

function panel(level: Level, models: string[], subject: Subject, width: number): Block {
  const key = new LabelKey();
  const isOfPoints = level.noun === "point";
  const labels = isOfPoints
    ? level.cells
    : key.datasets(level.cells, subject.scenario, labelRoom(width));
  const height = Math.min(26, 180 / labels.length);
  const cells = grid({
    width,
    margin: marginFor(labels, width),
    rows: labels.map((label) => ({ label, height })),
    columns: ["P_{Z}", ...models],
    key,
    cell(row, column, box) {
      const law = level.law[row] ?? 0;
      const log = level.likelihoods[column - 1]?.[row] ?? law;
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const dot = marker(x, y, log > -Infinity ? charged : ruledOut, log > -Infinity ? 1.15 : 0.75);
      return [
        tintedCell(box, "var(--ink)", column === 0 ? 0.1 : 0, ""),
        breaks(subject, law, log) ? cross(x, y, "var(--bad)", 2.2) : dot,
      ];
    },
  });
  const { height: total, marks } = stacked([
    paragraph(level.title, width, { isBold: true }),
    paragraph(verdictOf(level, subject), width, {
      colour: isBroken(level, subject) ? "var(--bad)" : "var(--good)",
    }),
    spacer(4),
    cells,
    key.block(width),
  ]);
  // By this class, the glossary tells the law of a dataset from that of a point.
  return { height: total, marks: svg`<g class=${isOfPoints ? "" : "of-datasets"}>${marks}</g>` };
}

export default {
  title: "The supports",
  suits: (subject) => ["lemma-48", "lemma-49", "corollary-50"].includes(subject.id),
  load: ({ scenario }, options) =>
    engine.bayesTables(scenario, { models: 5, columns: 10 }, options),

  draw(tables, canvas) {
    const { width } = canvas;
    const levels = levelsOf(tables);
    const panels = levels.map(
      (level) => (room: number) => panel(level, tables.models, canvas, room),
    );
    const note = excerptNote(tables, true);
    const block = stacked([
      tiled(panels, width, 220),
      spacer(6),
      note ? paragraph(note, width, { colour: "var(--muted)" }) : spacer(0),
    ]);
    const entries: LegendEntry[] = [
      markerEntry("possible", charged),
      markerEntry("probability 0", ruledOut),
    ];
    if (levels.some((level) => isBroken(level, canvas))) {
      entries.push({
        label: "possible, but not given this model",
        colour: "var(--bad)",
        swatch: cross(11, 9, "var(--bad)", 2.2),
      });
    }
    const description = levels.map(
      (level) => `${level.title}: ${verdictOf(level, canvas).slice(2)}.`,
    );
    return html`${drawing(block, width, description.join(" "))}${legend(entries, width)}`;
  },

  caption: (_, { id }) =>
    id === "lemma-48"
      ? "No model's column has a dot that the first column lacks: what cannot happen at all cannot happen given a model."
      : "A model that rules out no dataset rules out no point, so a cross among the points needs one among the datasets.",

  table: (tables, { display }) => ({
    columns: [
      "kind",
      "outcome",
      display.heading("log probability", true),
      ...tables.models.map((model) => display.heading(`log probability given ${model}`, true)),
    ],
    rows: levelsOf(tables).flatMap(({ noun, cells, law, likelihoods }) =>
      cells.map((cell, index) => [
        noun,
        cell,
        ...[law, ...likelihoods].map((logs) =>
          display.convert(zeroIfNoise(logs[index] ?? Number.NaN, 1), true),
        ),
      ]),
    ),
  }),
} satisfies Figure<BayesTables>;
