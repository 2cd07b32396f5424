import { html, nothing, svg } from "lit";
import { counted, type Sample } from "#package";
import { legend } from "../../../base/charts/chart.ts";
import { areaEntry } from "../../../base/charts/marks.ts";
import { drawing, paragraph, shortNumber, stacked } from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import type { Canvas, Figure } from "../../../base/figure/figure.ts";
import { formatNumber } from "../../../base/ui/display.ts";
import { isAveraged, isOnModels } from "../../common/result-facts.ts";
import { type Box, grid, labelRoom, marginFor, tintedCell } from "./parts/grid.ts";
import { LabelKey } from "./parts/label-key.ts";

type Row = Sample["rows"][number];

const colour = "var(--accent)";
const bodyHeight = 200;
const labelledRows = 14;

function centreOf({ masses: [kernel = []] }: Row): number {
  return kernel.reduce((sum, mass, cell) => sum + mass * cell, 0);
}

function isSampled({ rows, total }: Sample): boolean {
  return rows.length < total;
}

/** Few rows keep their order. Many are sorted by where their mass lies, so that a pattern shows. */
function orderedRows(sample: Sample): Row[] {
  const { rows } = sample;
  const keepsOrder = !isSampled(sample) && rows.length <= labelledRows;
  return keepsOrder ? rows : rows.toSorted((first, second) => centreOf(first) - centreOf(second));
}

function headingOf(sample: Sample, canvas: Canvas): string {
  const { outer, total, rows, cellsInGroup } = sample;
  const kernel = isOnModels(canvas)
    ? "P_{Θ|z}: the law of the model"
    : "P_{Z|θ}: the law of a training point";
  const given = isSampled(sample)
    ? `given ${rows.length} typical ${outer}s out of ${total.toLocaleString("en")}`
    : `given each ${outer}`;
  return `${kernel}, ${given}${cellsInGroup > 1 ? `; a column joins ${cellsInGroup} neighbours` : ""}`;
}

function draw(sample: Sample, canvas: Canvas): unknown {
  const { width } = canvas;
  const rows = orderedRows(sample);
  const marginal = rows[0]?.masses[1] ?? [];
  const masses = [...rows.map((row) => row.masses[0] ?? []), [], marginal];
  const greatest = Math.max(...masses.flat());
  const heaviest = Math.max(...rows.map((row) => row.weight));
  const evenHeight = Math.min(34, bodyHeight / rows.length);
  const key = new LabelKey();
  const names = rows.map(({ label }) => label);
  const labels = isOnModels(canvas)
    ? key.datasets(names, canvas.scenario, labelRoom(width))
    : names;
  const lines = [
    ...rows.map(({ share }, row) => ({
      label: labels[row] ?? "",
      height: isSampled(sample) ? share * bodyHeight : evenHeight,
    })),
    { label: "", height: 8 },
    { label: isOnModels(canvas) ? "average, P_{Θ}" : "average, P_{Z}", height: 20 },
  ];
  const hasNumbers = !isSampled(sample) && rows.length <= labelledRows;
  const weightRoom = isSampled(sample) ? 0 : 34;
  const weightBar = (weight: number, { x, y, width: band, height }: Box) =>
    svg`<rect x=${x + band + 4} y=${y + height * 0.2} width=${((weightRoom - 4) * weight) / heaviest}
      height=${height * 0.6 - 0.5} fill="var(--edge)" />`;
  const table = grid({
    width: width - weightRoom,
    margin: marginFor(
      lines.map(({ label }) => label),
      width,
    ),
    rows: lines,
    columns: sample.cells,
    key,
    cell(row, column, box) {
      const mass = masses[row]?.[column];
      const weight =
        weightRoom > 0 && column === sample.cells.length - 1 ? rows[row]?.weight : undefined;
      return [
        mass === undefined
          ? nothing
          : tintedCell(
              box,
              colour,
              mass / greatest,
              hasNumbers || row > rows.length ? shortNumber(mass) : "",
            ),
        weight === undefined ? nothing : weightBar(weight, box),
      ];
    },
  });
  const heading = headingOf(sample, canvas);
  const entries = [0, 0.5, 1].map((share) =>
    areaEntry(
      `${share === 0 ? "mass " : ""}${formatNumber(share * greatest, 2)}`,
      colour,
      0.04 + 0.96 * share,
    ),
  );
  if (weightRoom > 0) {
    entries.push(areaEntry(`the ${sample.outer}'s probability`, "var(--edge)"));
  }
  const size = `${counted(rows.length, "row")} and ${counted(sample.cells.length, "column")}`;
  const description = `A heat map with ${size}. ${heading}. The greatest mass is ${formatNumber(greatest, 3)}.`;
  const block = stacked([
    paragraph(heading, width, { colour: "var(--muted)" }),
    table,
    key.block(width),
  ]);
  return html`${drawing({ ...block, height: block.height + 4 }, width, description)}${legend(entries, width)}`;
}

export default {
  title: "Heat map",
  suits: (subject) => isAveraged(subject) || subject.id === "lemma-2",

  load(subject, options) {
    const side = isOnModels(subject)
      ? ({ scope: "overDatasets", measures: ["W", "PTheta"] as string[] } as const)
      : ({ scope: "overModels", measures: ["V", "PZ"] as string[] } as const);
    return engine.sampleOutcomes(subject.scenario, { ...side, rows: 40, cells: 48 }, options);
  },

  draw,

  caption: (_, subject) =>
    isOnModels(subject)
      ? "The more the rows differ from their average, the more the algorithm's choice depends on its data."
      : "The more the rows differ from their average, the more a model gives away about the points that it was trained on.",

  table: ({ outer, cells, rows }) => ({
    columns: [outer, "probability", ...cells],
    rows: [
      ...rows.map(({ label, weight, masses: [kernel = []] }) => [label, weight, ...kernel]),
      ["average", 1, ...(rows[0]?.masses[1] ?? [])],
    ],
  }),
} satisfies Figure<Sample>;
