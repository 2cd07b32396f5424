// The pictures that are drawn behind the data: the fit, the measures on models, and those on points.

import { svg } from "lit";
import {
  type Band,
  describeMeasure,
  type RegressionMeasurePicture,
  type RegressionPicture,
} from "#package";
import type { LegendEntry, Stroke } from "../../../../base/charts/chart.ts";
import { measureLabel, seriesColour } from "../../../../base/text/terms.ts";
import { strokeOf } from "../../../common/normal/drawn-measures.ts";
import {
  arrows,
  type BarPlace,
  bandEntry,
  barEntry,
  curveBand,
  edgeOf,
  line,
  responseBars,
  type Scales,
} from "./marks.ts";

type Measure = RegressionMeasurePicture;

export interface Layer {
  /** Its text alternative. */
  description: string;
  marks(scales: Scales): unknown;
  legend: LegendEntry[];
  /** Values that the vertical axis should cover, if they are not far from the data. */
  values: number[];
  /** Whether the layer draws responses of its own, behind which the dataset should fade. */
  hasResponses?: boolean;
}

export function fitLayer({ grid, output, refits }: RegressionPicture): Layer {
  const fit: Stroke = { colour: seriesColour(0) };
  const other: Stroke = { colour: seriesColour(2), width: 1 };
  const isRandom = output.deviation.some((deviation) => deviation > 0);
  return {
    description: "the curve fitted to them",
    marks: (scales) => [
      refits.map((refit) => line(grid, refit, scales, other, 0.3)),
      curveBand(grid, output, scales, fit, true),
    ],
    legend: [
      isRandom ? bandEntry("the fit, with draws", fit) : { ...fit, label: "the fit" },
      {
        ...other,
        label: "fits to other datasets",
        swatch: svg`<path d="M0 6H18M0 12H18" stroke=${other.colour} stroke-opacity="0.6" />`,
      },
    ],
    values: [],
  };
}

/** A measure that cannot be drawn is still listed, with the reason. */
function entryOf(
  { name, components, absence }: Measure,
  drawn: (label: string) => LegendEntry,
): LegendEntry {
  const entry = drawn(measureLabel(name));
  if (components.length > 0) {
    return entry;
  }
  return {
    ...entry,
    label: `${entry.label}: ${absence ? "does not exist" : "flat, not drawn"}`,
    swatch: svg`<text x="6" y="13" fill=${entry.colour}>–</text>`,
  };
}

function inWords(measures: readonly Measure[]): string {
  return measures.map(({ words }) => words).join(", ");
}

/** The lighter part of a mixture is fainter, but never out of sight. */
function faded({ weight }: Band, marks: unknown): unknown {
  return svg`<g opacity=${Math.min(1, 0.2 + 1.6 * weight)}>${marks}</g>`;
}

/** The front measure is drawn last, and so on top. */
function backToFront(measures: readonly Measure[], front?: Measure): Measure[] {
  return measures.toSorted((one, other) => Number(one === front) - Number(other === front));
}

function modelLayer({ grid, measures }: RegressionPicture, front?: Measure): Layer {
  return {
    description: `bands of curves for ${inWords(measures)}`,
    marks: (scales) =>
      backToFront(measures, front).map((measure) =>
        measure.components.map((band) =>
          faded(
            band,
            curveBand(grid, band, scales, strokeOf(measure, measures), measure === front),
          ),
        ),
      ),
    legend: measures.map((measure) =>
      entryOf(measure, (label) => bandEntry(label, strokeOf(measure, measures))),
    ),
    values: [],
  };
}

/** The front measure stands at each input, and the others take turns to its left and right. */
function barPlace(distanceFromFront: number, spacing: number): BarPlace {
  const width = Math.max(1, Math.min(7, spacing / 3));
  if (distanceFromFront === 0) {
    return { shift: 0, width };
  }
  const side = distanceFromFront % 2 === 1 ? -1 : 1;
  const step = Math.min(3, spacing / 8);
  return { shift: side * (width / 2 + step * Math.ceil(distanceFromFront / 2)), width: 1 };
}

/** Arrows show how a worst case in front has left its reference. */
function pointMarks({ inputs, measures }: RegressionPicture, scales: Scales, front?: Measure) {
  const [left = 0, right = 0] = scales.x.range();
  const outline = front && describeMeasure(front.name);
  const reference = measures.find(({ name }) => outline?.isTilt && name === outline.reference);
  return backToFront(measures, front).map((measure, order) => {
    const { colour } = strokeOf(measure, measures);
    const place = barPlace(measures.length - 1 - order, (right - left) / inputs.length);
    return measure.components.map((band, index) => {
      const start = measure === front ? reference?.components[index] : undefined;
      return faded(band, [
        responseBars(inputs, band, scales, colour, place),
        start && arrows(inputs, [start, band], scales, colour),
      ]);
    });
  });
}

function pointLayer(picture: RegressionPicture, front?: Measure): Layer {
  const { grid, modelCurve, measures } = picture;
  const model: Stroke = { colour: "var(--ink)", width: 2 };
  const bands = measures.flatMap(({ components }) => components);
  return {
    description: `the model's curve, and around it the responses under ${inWords(measures)}`,
    marks: (scales) => [line(grid, modelCurve, scales, model), pointMarks(picture, scales, front)],
    legend: [
      ...measures.map((measure) =>
        entryOf(measure, (label) => barEntry(label, strokeOf(measure, measures).colour)),
      ),
      { ...model, label: "model" },
    ],
    values: bands.flatMap((band) => [...edgeOf(band, 1), ...edgeOf(band, -1)]),
    hasResponses: true,
  };
}

/** The measures that can be drawn. Tilts come last, and the last is in front unless the reader chooses. */
export function drawableMeasures({ measures }: RegressionPicture): Measure[] {
  return measures.filter(({ components }) => components.length > 0);
}

/** Overlapping bands are hard to tell apart, so one is drawn in full and the others lightly. */
export function measureLayer(
  picture: RegressionPicture,
  front = drawableMeasures(picture).at(-1),
): Layer {
  return picture.isOnModels ? modelLayer(picture, front) : pointLayer(picture, front);
}
