import type { FullFiniteScenario } from "#package";

/** How many datasets, or histograms where order cannot matter, a sum visits. For budgets only. */
export function rowCount({ points, data, algorithm }: FullFiniteScenario, n: number): number {
  if ([data.kind, algorithm.kind].some((kind) => ["markov", "online", "table"].includes(kind))) {
    return points.length ** n;
  }
  let histograms = 1;
  for (let point = 1; point < points.length; point++) {
    histograms *= (n + point) / point;
  }
  return histograms;
}
