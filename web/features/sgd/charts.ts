import { html, nothing, svg, type TemplateResult } from "lit";
import type { DescentFrame, DescentRecord } from "#package";
import { chart, curve, type LegendEntry, legend, type Point } from "../../base/charts/chart.ts";
import { cross } from "../../base/charts/marks.ts";
import type { DataTable } from "../../base/export/csv.ts";
import { seriesColour } from "../../base/text/terms.ts";
import { formatNumber } from "../../base/ui/display.ts";
import { type Bell, bellCurve, heightAt } from "../../spaces/gaussian/figures/parts/shapes.ts";
import type { Settings } from "./sections.ts";

/** Finished runs, seen after some number of steps. */
export interface Snapshot {
  settings: Settings;
  record: DescentRecord;
  step: number;
  frame: DescentFrame;
}

export interface Chart {
  heading: string;
  draw(snapshot: Snapshot, width: number): TemplateResult;
  caption(snapshot: Snapshot): string;
  table(snapshot: Snapshot): DataTable;
}

const height = 260;
const measuredColour = seriesColour(0);
const gibbsColour = seriesColour(1);
const shown = (value: number) => formatNumber(value, 3);
const shade = svg`<rect y="3" width="18" height="12" fill=${measuredColour} opacity="0.35" />`;

/** SGD has no λ, so it is set against the Gibbs measure that has its long-run variance. */
function gibbsToCompare({ settings, record }: Snapshot): { bell: Bell; label: string } {
  const isLangevin = settings.method === "langevin";
  const variance = isLangevin ? record.gibbsVariance : record.limitVariance;
  return {
    bell: { weight: 1, centre: record.sampleMean, deviation: Math.sqrt(variance) },
    label: isLangevin ? "Gibbs measure at λ" : "Gibbs measure of the same variance",
  };
}

function binsOf({ record, frame }: Snapshot) {
  const width = (record.to - record.from) / frame.density.length;
  return frame.density.map((density, index) => {
    const from = record.from + index * width;
    return { from, to: from + width, density };
  });
}

export const cloud: Chart = {
  heading: "The cloud of iterates, on one dataset",

  draw(snapshot, width) {
    const { record, frame, step } = snapshot;
    const { bell, label } = gibbsToCompare(snapshot);
    const span = [record.from, record.to] as const;
    // The axis suits the end of the run, so the first steps' tall bars are cut off.
    const peak = heightAt([bell], bell.centre) || 0;
    const top = 1.15 * Math.max(peak, ...(record.frames.at(-1)?.density ?? []));
    const axes = {
      width,
      height,
      description: `A histogram of the iterates after ${step} steps, against the ${label}.`,
      x: { label: "model θ", values: span },
      y: { label: "density", values: [0, top] },
    };
    const plot = chart(axes, (x, y) => {
      const [bottom = 0, ceiling = 0] = y.range();
      const bars = binsOf(snapshot).map(({ from, to, density }) => {
        const barTop = Math.max(ceiling, y(density));
        return svg`<rect x=${x(from)} y=${barTop} width=${x(to) - x(from) - 0.5} height=${bottom - barTop} />`;
      });
      const dots = frame.iterates.map((iterate, run) =>
        iterate < span[0] || iterate > span[1]
          ? nothing
          : svg`<circle cx=${x(iterate)} cy=${bottom - 4 - (30 * run) / frame.iterates.length} r="1.5" />`,
      );
      const points = record.dataset.filter((point) => point >= span[0] && point <= span[1]);
      return svg`<g fill=${measuredColour} opacity="0.35">${bars}</g><g fill=${measuredColour}>${dots}</g>
        ${curve(bellCurve([bell], span), x, y, { colour: gibbsColour, width: 2.5 })}
        ${points.map((point) => cross(x(point), bottom))}`;
    });
    const entries = [
      { label: "iterates", colour: measuredColour, swatch: shade },
      { label, colour: gibbsColour },
      { label: "data points", colour: "var(--ink)", swatch: cross(9, 9) },
    ];
    return html`${plot}${legend(entries, width)}`;
  },

  caption({ settings, record, frame, step }) {
    const variance = `At step ${step} the cloud has variance ${shown(frame.variance)}`;
    if (settings.method === "langevin") {
      return `${variance}. It tends to ${shown(record.limitVariance)}, and the Gibbs measure has ${shown(record.gibbsVariance)}.`;
    }
    return Number.isNaN(frame.kurtosis)
      ? `At step ${step} every run is at the same point.`
      : `${variance} and kurtosis ${shown(frame.kurtosis)}. A Gaussian has kurtosis 3, and a uniform law 1.8.`;
  },

  table: (snapshot) => ({
    columns: ["from", "to", `density at step ${snapshot.step}`],
    rows: binsOf(snapshot).map(({ from, to, density }) => [from, to, density]),
  }),
};

export const gen: Chart = {
  heading: "The generalization error, step by step",

  draw({ settings, record: { frames }, step }, width) {
    const series = (field: keyof DescentFrame): Point[] =>
      frames.slice(0, step + 1).map((frame, at) => [at, frame[field] as number]);
    const values = frames.flatMap((frame) => [frame.genLow, frame.genHigh, frame.information]);
    const axes = {
      width,
      height,
      description:
        "The measured generalization error with its confidence band, and its exact value.",
      x: { label: "steps", values: [0, frames.length - 1], isWhole: true },
      y: { label: "loss", values: [0, ...values] },
    };
    const exact = { label: "exact gen", colour: "var(--ink)", isDashed: true, width: 1.5 };
    const information = { label: "λ(I + L)", colour: gibbsColour, width: 2.5 };
    const plot = chart(axes, (x, y) => {
      const band = [...series("genLow"), ...series("genHigh").reverse()];
      const corners = band.map(([at, value]) => `${x(at)},${y(value)}`).join(" ");
      return svg`<polygon points=${corners} fill=${measuredColour} opacity="0.25" />
        ${curve(series("gen"), x, y, { colour: measuredColour })}
        ${curve(series("exactGen"), x, y, exact)}${curve(series("information"), x, y, information)}`;
    });
    const entries: LegendEntry[] = [
      { label: "measured gen, 95% interval", colour: measuredColour, swatch: shade },
      exact,
      ...(settings.method === "langevin" ? [information] : []),
    ];
    return html`${plot}${legend(entries, width)}`;
  },

  caption({ frame, step }) {
    const measured = `At step ${step} gen is estimated at ${shown(frame.gen)} (${shown(frame.genLow)} to ${shown(frame.genHigh)}), and is exactly ${shown(frame.exactGen)}.`;
    const ratio = frame.information / frame.exactGen;
    return Number.isFinite(ratio)
      ? `${measured} λ(I + L) is ${shown(frame.information)}, which is ${shown(ratio)} times gen.`
      : measured;
  },

  table: ({ record }) => ({
    columns: ["step", "measured gen", "interval from", "interval to", "exact gen", "λ(I + L)"],
    rows: record.frames.map(({ gen, genLow, genHigh, exactGen, information }, step) => [
      step,
      gen,
      genLow,
      genHigh,
      exactGen,
      Number.isNaN(information) ? "" : information,
    ]),
  }),
};
