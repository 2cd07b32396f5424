import { html, nothing, svg } from "lit";
import { counted, type Positions } from "#package";
import { legend } from "../../../base/charts/chart.ts";
import { areaEntry } from "../../../base/charts/marks.ts";
import {
  type Block,
  drawing,
  notice,
  paragraph,
  shortNumber,
  stacked,
  tiled,
} from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import type { Figure } from "../../../base/figure/figure.ts";
import { seriesColour } from "../../../base/text/terms.ts";
import { formatNumber } from "../../../base/ui/display.ts";
import { tintedCell } from "./parts/grid.ts";

type Model = Positions["models"][number];

/** Neighbouring points differ in lightness as well as in hue. */
function strengthOf(point: number): number {
  return point % 2 === 0 ? 0.95 : 0.35;
}

function stackedBar(masses: number[], x: number, width: number, height: number): unknown {
  let y = 0;
  return masses.map((mass, point) => {
    const box = { x, y, width, height: mass * height };
    y += box.height;
    return tintedCell(box, seriesColour(point), strengthOf(point), shortNumber(mass));
  });
}

function verdictOf({ spread }: Model): string {
  return spread > 0
    ? `≠ positions differ, by up to ${formatNumber(spread, 2)}`
    : "= all positions alike";
}

function panel(model: Model, width: number, height: number): Block {
  const averageRoom = 56;
  const laws = model.laws.length > 0 ? model.laws : [model.average];
  const band = (width - averageRoom) / laws.length;
  const every = Math.ceil(20 / band);
  const under = (x: number, text: unknown) =>
    svg`<text x=${x} y=${height + 14} text-anchor="middle" fill="var(--muted)">${text}</text>`;
  const bars = laws.map((law, position) => [
    stackedBar(law, position * band, band * 0.9, height),
    position % every === 0
      ? under((position + 0.45) * band, model.laws.length > 0 ? position + 1 : "any position")
      : nothing,
  ]);
  const average = [stackedBar(model.average, width - 45, 38, height), under(width - 26, "average")];
  return stacked([
    paragraph(`given “${model.label}”`, width, { isBold: true }),
    paragraph(verdictOf(model), width, {
      colour: model.spread > 0 ? "var(--caution)" : "var(--muted)",
    }),
    { height: height + 20, marks: [bars, average] },
  ]);
}

export default {
  title: "The law at each position",
  suits: (subject) => ["lemma-5", "lemma-6"].includes(subject.id),
  load: ({ scenario }, options) => engine.positionLaws(scenario, { models: 4, points: 6 }, options),

  draw({ models, points, modelCount }, { width }) {
    const tallest = width < 420 ? 100 : 190;
    // More than two panels take two rows.
    const height = models.length > 2 ? 76 : tallest;
    const panels = models.map((model) => (room: number) => panel(model, room, height));
    const entries = points.map((point, index) =>
      areaEntry(point, seriesColour(index), strengthOf(index)),
    );
    const description = models.map(
      (model) => `Given ${model.label}: ${verdictOf(model).slice(2)}.`,
    );
    const notes = [
      models.length < modelCount &&
        `These are ${models.length} of the ${counted(modelCount, "model")} that the algorithm can output.`,
      models[0]?.laws.length === 0 &&
        "There are too many ordered datasets to sum. Neither the data nor the algorithm favours an order, so by symmetry every position has this law.",
    ];
    return html`${drawing(tiled(panels, width, 215), width, description.join(" "))}
      ${legend(entries, width)}${notice(notes.filter(Boolean).join(" "))}`;
  },

  caption: () =>
    "Each bar is the law of the point at one position of the dataset, given the model; the bars are alike if the data are i.i.d. and the algorithm ignores order.",

  table: ({ models, points }) => ({
    columns: ["model", "position", ...points],
    rows: models.flatMap(({ label, laws, average }) => [
      ...laws.map((law, position) => [label, position + 1, ...law]),
      [label, "average", ...average],
    ]),
  }),
} satisfies Figure<Positions>;
