import { contentOf, sections } from "../../lab/catalogue/results.ts";

export interface MapNode {
  id: string;
  number: string;
  column: number;
  row: number;
}

export interface Edge {
  from: MapNode;
  to: MapNode;
}

// Where each result is drawn, by its number. A result stands to the right of all that it uses. An
// edge runs along its source's row until the last gap before its target, so that must be empty.
const grids = {
  "Algorithm-driven": `
     .  34  38   .   .   .   .
     .  35  39   .   9   .   .
     .  36  40   .  10   .   .
     .  37  41   .  11  14   .
    33   .   .   4  12  15  16
    19  18  21   .   .  13  17
     .   .   .   8   .   .  20`,
  "Common ground": `
     1   .   3   .   .   .   .`,
  "Data-driven": `
    46  51   .  30  31   .   .
    47   .   5   .   .   .   .
     .   .   2   6  22  23   .
    42   .   .   .   7  24   .
     .  43  44   .   .  25   .
     .   .  45   .  32  26  29
     .   .   .  48   .  27   .
     .   .   .  49  50   .  28`,
};

const idsByNumber = new Map(
  sections
    .flatMap(({ ids }) => ids)
    .map((id) => [id.match(/^(?:lemma|theorem|corollary)-(\d+)$/)?.[1], id]),
);

const rows = Object.entries(grids).flatMap(([band, text]) =>
  text
    .trim()
    .split("\n")
    .map((line) => ({ band, cells: line.trim().split(/\s+/) })),
);

export const rowCount = rows.length;
export const columnCount = Math.max(...rows.map(({ cells }) => cells.length));

export const bands = Object.keys(grids).map((title) => ({
  title,
  firstRow: rows.findIndex(({ band }) => band === title),
}));

/** The numbered results, in the paper's order. */
export const nodes: MapNode[] = rows
  .flatMap(({ cells }, row) =>
    cells.flatMap((number, column) => {
      const id = idsByNumber.get(number);
      return id ? [{ id, number, column, row }] : [];
    }),
  )
  .sort((first, second) => Number(first.number) - Number(second.number));

/** An unnumbered identity is not on the map, and stands for what it uses in turn. */
function sourcesOf(id: string): MapNode[] {
  return contentOf(id).uses.flatMap(
    (used) => nodes.find((node) => node.id === used) ?? sourcesOf(used),
  );
}

export const edges: Edge[] = nodes.flatMap((to) => sourcesOf(to.id).map((from) => ({ from, to })));

/** The edges that can be followed from a node, entering each at its `near` end. */
function reached(node: MapNode, near: keyof Edge, far: keyof Edge): Edge[] {
  return edges
    .filter((edge) => edge[near] === node)
    .flatMap((edge) => [edge, ...reached(edge[far], near, far)]);
}

/** The edges to all that a result rests on, and to all that rests on it. */
export function lineageOf(node: MapNode): Set<Edge> {
  return new Set([...reached(node, "to", "from"), ...reached(node, "from", "to")]);
}

/** The nearest result in a direction, preferring one that is straight ahead. */
export function neighbourOf(node: MapNode, right: number, down: number): MapNode | undefined {
  const ahead = (other: MapNode) =>
    (other.column - node.column) * right + (other.row - node.row) * down;
  const aside = (other: MapNode) =>
    Math.abs((other.column - node.column) * down + (other.row - node.row) * right);
  // A step aside costs more than any number of steps ahead.
  const cost = (other: MapNode) => ahead(other) + rowCount * aside(other);
  return nodes
    .filter((other) => ahead(other) > 0)
    .sort((first, second) => cost(first) - cost(second))[0];
}
