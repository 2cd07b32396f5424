import { describe, expect, test } from "vitest";
import { readBlock, readNames } from "../../../../web/base/paste/block.ts";

const read = (text, chosen?) => readBlock(text, false, chosen);

// Each program parts cells by tabs, and quotes only a cell that holds a line break.
const programs = {
  "Excel on Windows": (rows) => `${rows.join("\r\n")}\r\n`,
  "Excel on a Mac": (rows) => rows.join("\r\n"),
  "Excel 2011 on a Mac": (rows) => rows.join("\r"),
  "Google Sheets": (rows) => rows.join("\n"),
  "LibreOffice on Linux": (rows) => `${rows.join("\n")}\n`,
};

describe.each(Object.entries(programs))("cells copied from %s", (_, copy) => {
  test("keep headings that hold line breaks and quotation marks", () => {
    const text = copy([
      '\t"send\nhome"\t"safe" choice',
      '5" nail\t0\t50%',
      "flu, mild\t1,5\t1E-03",
    ]);
    expect(read(text)).toMatchObject({
      columnLabels: ["send\nhome", '"safe" choice'],
      rowLabels: ['5" nail', "flu, mild"],
      cells: [
        ["0", "50%"],
        ["1,5", "1E-03"],
      ],
    });
  });

  test("keep headings that are numbers", () => {
    expect(read(copy(["loss\t0\t0.5\t1", "1\t0\t0.25\t1", "2\t1\t0.25\t0"]))).toMatchObject({
      columnLabels: ["0", "0.5", "1"],
      rowLabels: ["1", "2"],
      cells: [
        ["0", "0.25", "1"],
        ["1", "0.25", "0"],
      ],
    });
  });

  test.each(["", "n/a", "#N/A", "-", "oops"])("keep a first row that ends in %j", (last) => {
    const cells = [
      ["0", "1", last],
      ["1", "0", "2"],
    ];
    const rows = cells.map((row) => row.join("\t"));
    const named = rows.map((row, index) => `${["cold", "flu"][index]}\t${row}`);
    expect(read(copy(rows)).cells).toEqual(cells);
    expect(read(copy(named)).cells).toEqual(cells);
    expect(read(copy(["\ta\tb\tc", ...named])).cells).toEqual(cells);
  });

  test("fill a list from a column or a row", () => {
    expect(readBlock(copy(["p", "0,25", "0,75"]), true).cells).toEqual([["0,25"], ["0,75"]]);
    expect(readBlock(copy(["heads\ttails", "25%\t75%"]), true).cells).toEqual([["25%", "75%"]]);
    expect(readNames(copy(["1", "2", "3"]))).toEqual(["1", "2", "3"]);
  });
});

test.each([
  ["loss, 0, 0.5\ncold, 3, 1\nflu, 1, 0", ["0", "0.5"], ["cold", "flu"]],
  ["loss, 0, 0.5\n1, 3, 1\n2, 1, 0", ["0", "0.5"], ["1", "2"]],
  ["point,a,b\n1,3,1\n2,1,0", ["a", "b"], ["1", "2"]],
  ["z \\ θ\t0\t1\nheads\t3\t1\ntails\t1\t0", ["0", "1"], ["heads", "tails"]],
  ["\tθ = 0\tθ = 1\nz = 0\t3\t1\nz = 1\t1\t0", ["θ = 0", "θ = 1"], ["z = 0", "z = 1"]],
  ['"a" "b"\n"1" 3 1\n"2" 1 0\n', ["a", "b"], ["1", "2"]],
  ["       0  1\ncold   3  1\nflu    1  0", ["0", "1"], ["cold", "flu"]],
  [
    "loss      send home  admit\nbad cold  3  1\nflu       1  0",
    ["send home", "admit"],
    ["bad cold", "flu"],
  ],
  ["point 1\t3\t1\npoint 2\t1\t0", undefined, ["point 1", "point 2"]],
  ["model a\tmodel b\n3\t1\n1\t0", ["model a", "model b"], undefined],
  ["point A\t3\t1\npoint B\t1\t0", undefined, ["point A", "point B"]],
  ["2x2\t3x3\n3\t1\n1\t0", ["2x2", "3x3"], undefined],
  ["d\te\n3\t1\n1\t0", ["d", "e"], undefined],
  ["Loss matrix\t1\t0\ncold\t3\t1\nflu\t1\t0", ["1", "0"], ["cold", "flu"]],
  ["L(z,θ)\ta\tb\n0\t3\t1\n1\t1\t0", ["a", "b"], ["0", "1"]],
  ["z\t0\t0.5\ncold\t3\t1\nflu\t1\t0", ["0", "0.5"], ["cold", "flu"]],
  ["  0 0.5\n1 3 1\n2 1 0", ["0", "0.5"], ["1", "2"]],
  ["3, 1\n1, 0", undefined, undefined],
])("%j has the headings %j and %j", (text, columnLabels, rowLabels) => {
  const cells = [
    ["3", "1"],
    ["1", "0"],
  ];
  expect(read(text)).toMatchObject({ cells, columnLabels, rowLabels });
});

test.each([
  ["cut\t0\t0.5\t1\ncold\t3\t1\t0", "row"],
  ["cut\t10\t1\t0.1\ncold\t3\t1\t0", "row"],
  ["z\ta\tb\n0\t3\t1\n1\t1\t0", "column"],
  ["1\t3\t1\n2\t1\t0\n3\t0\t5", "column"],
  ["a\tb\tc\n1\t3\t1\n2\t1\t0", "column"],
  ["\ta\tb\ncold\t0\t1", undefined],
  ["0\t1\n1\t0", undefined],
])("in %j the doubt is about the first %s", (text, side) => {
  expect(read(text).headings.doubtful).toBe(side);
});

test.each([
  ["100 200\n1 1/2", ["100|200", "1|1/2"]],
  ["0 ln(2)\n0 -1", ["0|ln(2)", "0|-1"]],
  ["1 / 4\n3 / 4", ["1 / 4", "3 / 4"]],
])("the spaces in %j part cells, unless they are inside a formula", (text, cells) => {
  const rows = read(text).cells.map((row) => row.join("|"));
  expect(rows).toEqual(cells);
});

test.each(["1,000", "1·5", "9.099×10−1"])("the ambiguous number %s is no heading", (cell) => {
  const cells = [
    [cell, cell],
    ["3", "4"],
  ];
  expect(read(cells.map((row) => row.join("\t")).join("\n")).cells).toEqual(cells);
});

test("the reader's word on the headings is final", () => {
  const text = "0\t1\t2\n7\t3\t1";
  expect(read(text, { inFirstRow: true, inFirstColumn: true }).cells).toEqual([["3", "1"]]);
  expect(read("loss\t1\nx\t3", { inFirstRow: false, inFirstColumn: false }).cells).toHaveLength(2);
});

test("a title is left out, and named", () => {
  expect(read("Losses\t\t\n\ta\tb\nx\t0\t1").titles).toEqual(["Losses"]);
});

test.each(['0\t"1\n1\t0', '0,1,2\n1,"0"x,3', 'a;"b\n1;2'])("%j has a bad quotation", (text) => {
  expect(() => read(text)).toThrow(/Line \d has a quotation mark/);
});
