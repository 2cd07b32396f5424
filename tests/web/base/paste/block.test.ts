import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../../wasm/package/support/errors.ts";
import { readBlock, readNames } from "../../../../web/base/paste/block.ts";
import { numberOrNaN } from "../../../../web/base/scenario/typed-number.ts";

const valuesOf = (text, isList = false) =>
  readBlock(text, isList).cells.map((row) => row.map(numberOrNaN));

test.each([
  "0.5\t1\n0\t0.25",
  "0,5\t1\r\n0\t0,25\r\n",
  "0,5;1\n\n0;25%\n;\n",
  "0.5,1\n0,0.25",
  '"0,5","1"\n"0","0,25"',
  "0.5  1\n0  1/4",
  "\t0.5\t1\t\n\t0\t0.25\t",
  "Losses\t\t\n\ta\tb\nx\t0.5\t1\ny\t0\t0.25",
  "point,a,b\nx,0.5,1\ny,0,0.25",
  "\t1\t2\n10\t0.5\t1\n20\t0\t0.25",
])("%j is the same table", (text) => {
  expect(valuesOf(text)).toEqual([
    [0.5, 1],
    [0, 0.25],
  ]);
});

test("headings come along", () => {
  expect(readBlock("\ta\tb\nx\t0\t1\ny\t1\t0", false)).toMatchObject({
    rowLabels: ["x", "y"],
    columnLabels: ["a", "b"],
  });
});

test("one comma in each line is a decimal mark in a list, and ambiguous in a table", () => {
  expect(valuesOf("p\n0,25\n0,75", true)).toEqual([[0.25], [0.75]]);
  expect(() => valuesOf("0,1\n1,0")).toThrow(/decimal marks or separate two columns/);
});

test("rows of different lengths are refused", () => {
  expect(() => valuesOf("0\t1\t2\n1\t0")).toThrow(/row 2 has 2 cells/);
});

test("any text gives a rectangle or an InputError", () => {
  const texts = fc.string({ unit: fc.constantFrom(...'01.,;\t\n\r" a/'), maxLength: 30 });
  const readsOrRefuses = (text, isList) => {
    try {
      const { cells } = readBlock(text, isList);
      return cells.every((row) => row.length === cells[0].length);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(texts, fc.boolean(), readsOrRefuses), { seed: 3, numRuns: 3000 });
});

test.each([
  ["cold\tflu\n", ["cold", "flu"]],
  ["cold\r\n\r\n flu, mild \r\n", ["cold", "flu, mild"]],
  ["1\t2\t3", ["1", "2", "3"]],
  ["a bad cold", ["a bad cold"]],
  ["cold\t0\t0,5", undefined],
  ["\thome\tward\ncold\t0\t1", undefined],
])("%j pasted on a name gives the names %j", (text, names) => {
  expect(readNames(text)).toEqual(names);
});
