import { describeMeasure, type GaussianQuery } from "#package";
import type { Stroke } from "../../../base/charts/chart.ts";
import type { Subject } from "../../../base/figure/figure.ts";
import { seriesColour, termsOf } from "../../../base/text/terms.ts";
import { isOnModels, measuresIn } from "../result-facts.ts";

// Which normal measures a figure of a result shows, and in which colour.

/** The measures that are no tilts, in the order in which they are drawn. */
const drawingOrder = ["Q", "PS", "PTheta", "PZ", "W", "V", "P1", "P2", "Mix", "Flat"];

function isTilt(name: string): boolean {
  return describeMeasure(name)?.isTilt === true;
}

export function isWorstCase(name: string): boolean {
  return isTilt(name) && !describeMeasure(name)?.isOnModels;
}

/** The result's measures at the focus, and the references of its tilts. Tilts come last. */
export function queryFor(subject: Subject): GaussianQuery {
  const { conclusion } = subject.outline.corrected;
  const side = isOnModels(subject);
  const measures = [...measuresIn(subject), ...(conclusion?.measures ?? [])].filter(
    (measure) => measure.isOnModels === side,
  );
  const tilts = measures.filter((measure) => measure.isTilt).map(({ name }) => name);
  const needed = measures.map((measure) => (measure.isTilt ? measure.reference : measure.name));
  // The two risks name only the algorithm's output, which is best seen against its average.
  if (side && termsOf(subject.outline.corrected).some(({ name }) => name === "trainRisk")) {
    needed.push("PTheta");
  }
  const others = drawingOrder.filter((name) => needed.includes(name));
  return { scope: side ? "atDataset" : "atModel", measures: [...others, ...tilts] };
}

type Named = { name: string };

const paletteIndices: Record<string, number> = {
  W: 0,
  V: 0,
  PTheta: 2,
  PZ: 2,
  P1: 3,
  P2: 4,
  Mix: 5,
};

export function strokeOf({ name }: Named, all: readonly Named[]): Stroke {
  if (isTilt(name)) {
    const isFirst = all.find((measure) => isTilt(measure.name))?.name === name;
    return { colour: seriesColour(isFirst ? 1 : 5), width: 4, isDashed: !isFirst };
  }
  const index = paletteIndices[name];
  return index === undefined
    ? { colour: "var(--muted)", isDashed: true }
    : { colour: seriesColour(index) };
}
