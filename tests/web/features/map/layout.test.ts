import { expect, test } from "vitest";
import { edges, lineageOf, neighbourOf, nodes } from "../../../../web/features/map/layout.ts";

const numbered = (number) => nodes.find((node) => node.number === String(number));

test("each of the 51 results has one place", () => {
  const numbers = Array.from({ length: 51 }, (_, index) => String(index + 1));
  expect(nodes.map(({ number }) => number)).toEqual(numbers);
});

test("every edge runs from left to right, and through no other result", () => {
  const isInTheWay = (node, { from, to }) =>
    node.row === from.row && node.column > from.column && node.column < to.column;
  const faulty = edges.filter(
    (edge) => edge.from.column >= edge.to.column || nodes.some((node) => isInTheWay(node, edge)),
  );
  expect(faulty.map(({ from, to }) => `${from.id} to ${to.id}`)).toEqual([]);
});

test("a lineage has ancestors and descendants, and no siblings", () => {
  const related = [...lineageOf(numbered(11))].flatMap(({ from, to }) => [from.number, to.number]);
  expect([...new Set(related)].sort((a, b) => a - b).join(" ")).toBe("1 3 4 11 14 33");
});

test("Corollary 36 rests on Lemma 33, by way of an unnumbered identity", () => {
  expect(edges.filter(({ to }) => to === numbered(36)).map(({ from }) => from.id)).toEqual([
    "lemma-33",
  ]);
});

test("the arrow keys reach every result", () => {
  const reached = new Set([numbered(14)]);
  for (const node of reached) {
    for (const [right, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      reached.add(neighbourOf(node, right, down) ?? node);
    }
  }
  expect(reached.size).toBe(nodes.length);
});
