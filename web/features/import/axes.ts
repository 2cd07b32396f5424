import { scaleLinear } from "d3-scale";
import type { Grouping } from "#package";
import { extentOf } from "../../base/charts/chart.ts";
import { formatNumber } from "../../base/ui/display.ts";

/** Places a column along one side of a plot, whether it holds numbers or categories. */
export interface Axis {
  ticks: { at: number; text: string }[];
  /** Where a value of the column goes. `jitter`, from −½ to ½, spreads out equal values. */
  place(value: number, jitter: number): number;
  /** Where each group begins, and where the last one ends. */
  edges: number[];
}

function categoryAxis({ names, groupOfCategory }: Grouping, [start, end]: [number, number]): Axis {
  const band = (end - start) / names.length;
  const centreOf = (group: number) => start + (group + 0.5) * band;
  return {
    ticks: names.map((text, group) => ({ at: centreOf(group), text })),
    place: (category, jitter) => centreOf(groupOfCategory[category] ?? 0) + 0.5 * band * jitter,
    edges: Array.from({ length: names.length + 1 }, (_, group) => start + group * band),
  };
}

function numberAxis(grouping: Grouping, [start, end]: [number, number]): Axis {
  const { lowest, highest, cuts, means, isCoarse } = grouping;
  // In pixels. Rows that share one of a few values are spread out, so that they can be told apart.
  const spread = isCoarse ? 0 : 22;
  const inset = Math.sign(end - start) * (6 + spread);
  const scale = scaleLinear(extentOf([lowest, highest]), [start + inset, end - inset]);
  const ticks = isCoarse ? scale.ticks(5) : means;
  // With few values, an edge is drawn halfway between two, since a cut may fall right on one.
  const inner = isCoarse
    ? cuts
    : means.slice(1).map((mean, index) => (mean + (means[index] ?? 0)) / 2);
  return {
    ticks: ticks.map((tick) => ({ at: scale(tick), text: formatNumber(tick, 7) })),
    place: (value, jitter) => scale(value) + spread * jitter,
    edges: [start, ...inner.map(scale), end],
  };
}

export function axisOf(grouping: Grouping, range: [number, number]): Axis {
  return (grouping.means.length > 0 ? numberAxis : categoryAxis)(grouping, range);
}
