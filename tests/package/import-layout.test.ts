import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeCsv, readCsv } from "gaplab";
import { describe, expect, onTestFinished, test } from "vitest";

const lines = (...rows) => `${rows.join("\n")}\n`;
const repeated = (count, row) => Array(count).fill(row);
const positions = { x: 1, y: 2 };

function valuesOf({ values, categories }) {
  return [...values].map((value) => categories[value] ?? value);
}

describe("no row of a file without a header is lost", () => {
  test.each(
    Object.entries({
      "mixed categories": [
        ...repeated(40, "red,yes"),
        ...repeated(30, "blue,yes"),
        ...repeated(30, "red,no"),
      ],
      "values that always go together": [...repeated(40, "red,yes"), ...repeated(60, "blue,no")],
      "a first row that comes once": ["red,yes", "blue,yes", "red,no", "blue,no"],
      "a rare first value": ["green,yes", "blue,yes", "red,no", "blue,no"],
      "a column of names": ["red,yes,Ann", "blue,yes,Bo", "red,no,Cy", "blue,no,Di"],
      "zeros and ones": ["0,1", "1,0", "0,1", "1,1"],
      "years as values": ["2019,cat", "2020,dog", "2021,cat"],
      "an empty last cell": ["1,cat,", "2,dog,5", "3,cat,6"],
      "a missing last cell": ["1,cat,n/a", "2,dog,5", "3,cat,6"],
      "a dash for a number": ["1,cat,-", "2,dog,5", "3,cat,6"],
    }),
  )("%s", async (_, rows) => {
    const { layout, rows: counts } = await readCsv(lines(...rows), positions);
    expect([layout.headerLine, counts.kept]).toEqual([0, rows.length]);
  });
});

test.each([
  ["Country,2019,2020", "France,3.5,4", "Peru,2,2.5"],
  ["Country,2019,2020", "France,2010,1990", "Peru,3000,2500"],
  ["Country,2019", "France,3.5", "Peru,2"],
  ["2010,2015,2017", "1,5,2", "7,2,2"],
  ["dose,10,20,30", "a,0.5,0.7,0.1", "b,0.2,0.3,0.9"],
  [",0,1", "a,5,7", "b,2,3"],
  ["0,1", "0.5,1.5", "2.5,0.1"],
  ["colour,sold", "red,yes", "blue,no", "red,no"],
])("%s is a header", async (header, ...rows) => {
  const { headerLine, sample } = await describeCsv(lines(header, ...rows));
  expect(headerLine).toBe(1);
  expect(sample).toEqual(rows.map((row) => row.split(",")));
});

test("a guess that could go the other way says why, and the reader can reverse it", async () => {
  const text = lines("smoker,sex", "smoker,f", "never,m", "never,f");
  expect(await describeCsv(text)).toMatchObject({
    headerLine: 0,
    doubt: "“sex” is nowhere else in its column",
  });
  expect((await describeCsv(text, { headerLine: 1 })).names).toEqual(["smoker", "sex"]);
  expect((await describeCsv(lines("mass,kind", "1,cat", "2,dog"))).doubt).toBeUndefined();
});

test("a row equal to the header is dropped only if it cannot be data", async () => {
  const kept = async (...rows) =>
    (await readCsv(lines(...rows), { ...positions, headerLine: 1 })).rows.kept;
  expect(await kept("0,1", "1,0", "0,1", "1,1")).toBe(3);
  expect(await kept("red,yes", "red,no", "red,yes", "blue,yes")).toBe(3);
  expect(await kept("colour,sold", "red,no", "colour,sold", "blue,yes")).toBe(2);
});

describe("tables from R, and columns aligned by spaces", () => {
  const written = lines('"mass" "kind"', '"1" 1.5 "cat"', '"2" 20 "dog"', '"3" -3 "cat"');
  test.each(
    Object.entries({
      "write.table": written,
      "write.table with tabs": written.replaceAll(" ", "\t"),
      "write.table with commas": written.replaceAll(" ", ","),
      "write.table with decimal commas": written.replace(".", ","),
      "write.table without quotes": written.replaceAll('"', ""),
      "a quoted title": `"Pets","2024"\n"id",${written.replaceAll(" ", ",")}`,
      "write.csv": `"",${written.replaceAll(" ", ",")}`,
      "a printed data frame": lines("  mass kind", "1  1.5  cat", "2 20.0  dog", "3 -3.0  cat"),
      "left-aligned": lines("mass   kind", "1.5    cat ", "20     dog ", "-3     cat "),
      "right-aligned": lines(" mass  kind", "  1.5   cat", "   20   dog", "   -3   cat"),
      "a rule": lines("mass  kind", "----  ----", "1.5   cat", "20    dog", "-3    cat"),
      "decimal commas": lines("mass  kind", "1,5   cat", "20,0  dog", "-3,0  cat"),
      "names of two words": lines(
        "home town   mass  kind",
        "New York    1.5   cat",
        "Nice        20    dog",
        "Rio         -3    cat",
      ),
    }),
  )("%s", async (_, text) => {
    const { feature, label } = await readCsv(text, { x: "mass", y: "kind" });
    expect([valuesOf(feature), valuesOf(label)]).toEqual([
      [1.5, 20, -3],
      ["cat", "dog", "cat"],
    ]);
    // The page knows no names beforehand.
    expect((await describeCsv(text)).names.slice(-2)).toEqual(["mass", "kind"]);
  });

  test.each([
    [lines("mass,kind", "1,5,cat", "2,5,dog"), /rowNames must be set.*even a decimal one/],
    [lines("a  b  c", "1  2  3", "4     6", "7  8  9"), /Line 3 .* which cell is empty/],
    [lines("Body mass kind", "1 cat", "2 dog"), /3 names for 2 columns/],
  ])("%j is ambiguous", async (text, message) => {
    await expect(readCsv(text, positions)).rejects.toThrow(message);
  });
});

test("numbers that carry their unit are not taken for categories in silence", async () => {
  const table = (count) =>
    lines("length,kind", ...Array.from({ length: count }, (_, row) => `${row}.5 mm,cat`));
  expect((await readCsv(table(3), positions)).notes[0]).toContain("move their unit");
  await expect(readCsv(table(30), positions)).rejects.toThrow("move their unit");
});

describe("another encoding", () => {
  const text = lines("durée,espèce", "1,Adélie", "2,Gentoo");
  test.each([
    ["windows-1252", Buffer.from(text, "latin1")],
    ["utf-16le", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["utf-16be", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ])("%s is refused until it is named", async (encoding, bytes) => {
    await expect(describeCsv(bytes)).rejects.toThrow(/^encoding must be given.*windows-1252/);
    const { label } = await readCsv(bytes, { x: "durée", y: "espèce", encoding });
    expect(label.categories).toEqual(["Adélie", "Gentoo"]);
  });

  test("windows-1252 has the euro sign, which Latin-1 lacks", async () => {
    const bytes = Buffer.from("price,kind\n\x805,cat\n\x807,dog\n", "latin1");
    const { feature } = await readCsv(bytes, { ...positions, encoding: "windows-1252" });
    expect(valuesOf(feature)).toEqual([5, 7]);
  });

  test("an unknown name is refused", async () => {
    await expect(describeCsv(Buffer.from(text), { encoding: "ansi" })).rejects.toThrow(
      "encoding is “ansi”, but must name an encoding",
    );
  });
});

test("the command line says how it read a file, and its flags say otherwise", () => {
  const folder = mkdtempSync(join(tmpdir(), "gaplab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "table.csv");
  writeFileSync(file, lines("Région,2019,2020", "Nord,1,5", "Sud,2,6", "Est,3,5"), "latin1");
  const account = (...flags) =>
    spawnSync(
      process.execPath,
      ["dist/package/cli.js", "import", file, "--x", "2", "--y", "3", ...flags],
      {
        encoding: "utf8",
      },
    ).stderr;

  expect(account()).toContain("--encoding must be given");
  expect(account("--encoding", "windows-1252")).toMatch(
    /commas. Line 1 is read as the names.*“Région”.*--header-line 0.*Kept 3 of 3/s,
  );
  expect(account("--encoding", "windows-1252", "--header-line", "0")).toMatch(
    /Line 1 is read as data.*--header-line 1.*Kept 4 of 4/s,
  );
});

test.each([
  ["Country,2019,2020\nFrance,1999,2000\nItaly,2030,1940", "could be names"],
  ["dose,10,20\nAnn,1.5,2.1\nBob,3.2,4.4", "could be names"],
  ["id,1,2\nAnn,15,21\nBob,32,44", "could be names"],
  ["<5,mild\n12,mild\n13,severe\n14,mild", "“mild” is also a value"],
])("the first row of %j is said to be doubtful", async (text, doubt) => {
  expect((await describeCsv(text)).doubt).toContain(doubt);
});
