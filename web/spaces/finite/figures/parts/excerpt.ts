import { type BayesTables, counted } from "#package";

export function datasetNoun({ byHistogram }: BayesTables): string {
  return byHistogram ? "histogram" : "dataset";
}

/** Says what Bayes' tables leave out, if anything. */
export function excerptNote(tables: BayesTables, showsPoints: boolean): string {
  const kinds: [string[], number, string][] = [
    [tables.datasets, tables.datasetCount, datasetNoun(tables)],
    [tables.points, showsPoints ? tables.pointCount : 0, "point"],
    [tables.models, tables.modelCount, "model"],
  ];
  const parts = kinds
    .filter(([shown, total]) => shown.length < total)
    .map(([shown, total, noun]) => `${shown.length} of ${counted(total, noun)}`);
  return parts.length > 0
    ? `Shown: ${parts.join(", ")} (the likeliest, and a zero if there is one).`
    : "";
}
