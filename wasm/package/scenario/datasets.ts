// A table with an entry for each dataset lists them in lexicographic order.

/** The n points of the dataset at this rank: the digits of the rank, in base `points.length`. */
export function datasetAt(points: readonly string[], n: number, rank: number): string[] {
  return Array.from({ length: n }, (_, position) => {
    const digit = Math.floor(rank / points.length ** (n - 1 - position)) % points.length;
    return points[digit] ?? "";
  });
}

/** The points of the dataset at this rank, in a table with a row for each of `count` datasets. */
export function datasetName(points: readonly string[], rank: number, count: number): string {
  const n = Math.round(Math.log(count) / Math.log(points.length));
  return datasetAt(points, Number.isFinite(n) && n > 0 ? n : 1, rank).join(", ");
}
