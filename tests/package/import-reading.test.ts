import fc from "fast-check";
import { check, csvLimits, describeCsv, InputError, importCsv, readCsv } from "gaplab";
import { describe, expect, test } from "vitest";

const xy = { x: "Body mass", y: "kind" };
const clean = "Body mass,kind\n1.5,cat\n2250.25,dog\n-3,cat\n";
const bytes = (text) => new TextEncoder().encode(text);

async function valuesOf(source, options = {}) {
  const { feature, label } = await readCsv(source, { ...xy, ...options });
  return [[...feature.values], [...label.values].map((code) => label.categories[code])];
}

describe("a file as people save it reads as the clean one", () => {
  test.each(
    Object.entries({
      clean,
      bytes: bytes(clean),
      "a file": new Blob([clean]),
      "a byte-order mark": bytes(`\uFEFF${clean}`),
      "Windows line ends": clean.replaceAll("\n", "\r\n"),
      "old Mac line ends": clean.replaceAll("\n", "\r"),
      "mixed line ends": clean.replace("\n", "\r\n"),
      semicolons: clean.replaceAll(",", ";"),
      tabs: clean.replaceAll(",", "\t"),
      spaces: clean.replace("Body mass", '"Body mass"').replaceAll(",", " "),
      bars: clean.replaceAll(",", " | "),
      "decimal commas": clean.replaceAll(",", ";").replaceAll(".", ","),
      "quoted decimal commas": 'Body mass,kind\n"1,5",cat\n"2.250,25",dog\n-3,cat',
      "a sep line": `sep=;\n${clean.replaceAll(",", ";")}`,
      "quoted cells": clean.replace(/[^,\n]+/g, '"$&"'),
      "spaces and quotes": clean.replace(/,(\w+)/g, ' , "$1"'),
      "empty rows": `\n,\n${clean.replaceAll("\n", "\n\n , \n")}`,
      "a title": `Pets, 2024\nWeighed by: us, at home, twice\n\n${clean}`,
      "a title over semicolons": `Pets, 2024;\n${clean.replaceAll(",", ";")}`,
      "comments and a footer": `# one\n${clean}# two, three, four\nSource: us`,
      "a line of units": clean.replace("\n", "\nkg,species\n"),
      "full-width digits": clean.replace("1.5", "１．５"),
      "a total": `${clean}Total,3`,
      "two files joined": clean.replace("-3", "\uFEFFBody mass,kind\n-3"),
      "trailing separators": clean.replaceAll("\n", ",,\n"),
      "names in another style": clean.replace("Body mass,kind", " BODY_MASS (g) ,Kind"),
      "a line break in a cell": 'id,Body mass,kind\n"a\nb",1.5,cat\n,2250.25,dog\n"""",-3,cat',
      thousands: clean.replace("2250.25", '"2,250.25"'),
      "typeset numbers": clean.replace("2250", "2\u202F250").replace("-3", "−3e0"),
      "spreadsheet formats": "Body mass,kind\n150%,cat\n$2250.25,dog\n(3),cat",
      "letter case": `${clean.replace("dog", "dog ")}NA,CAT`,
    }),
  )("%s", async (_, source) => {
    expect(await valuesOf(source)).toEqual([
      [1.5, 2250.25, -3],
      ["cat", "dog", "cat"],
    ]);
  });
});

test("missing values are dropped and counted, with their lines", async () => {
  const { rows, notes } = await readCsv(`${clean}NA,cat\n\n4,\nNaN,dog\n-,dog\n5\n`, xy);
  expect(rows).toEqual({ read: 8, kept: 3, dropped: 5 });
  expect(notes).toEqual([
    "Dropped 1 row where “Body mass” is “NA” (line 5).",
    "Dropped 2 rows where “kind” is empty (lines 7, 10).",
    "Dropped 1 row where “Body mass” is “NaN” (line 8).",
    "Dropped 1 row where “Body mass” is “-” (line 9).",
  ]);
});

test("“-” and “None” are categories among words", async () => {
  const [, labels] = await valuesOf("Body mass,kind\n1,+\n2,-\n3,None");
  expect(labels).toEqual(["+", "-", "None"]);
});

test("categories ignore letter case, and say so, unless asked", async () => {
  const text = `${clean}4,CAT`;
  expect((await readCsv(text, xy)).notes[0]).toContain("“CAT” counts as “cat”");
  expect((await readCsv(text, { ...xy, matchCase: true })).label.categories).toHaveLength(3);
});

test("a file without a header goes by positions", async () => {
  const { rows, feature } = await readCsv("1.5,cat\n2,dog\n3,cat", { x: 1, y: "2" });
  expect([rows.kept, feature.name]).toEqual([3, "column 1"]);
});

test("columns may be named by years", async () => {
  const { feature } = await readCsv("town,2019,2020\nA,1.5,2\nB,2,3", { x: "2019", y: "2020" });
  expect([...feature.values]).toEqual([1.5, 2]);
});

test("1,234 is read as the column, the file or the reader says", async () => {
  const first = async (text, options) =>
    (await valuesOf(`Body mass;kind;other\n${text}`, options))[0][0];
  expect(await first("1,234;a\n1,5;b")).toBe(1.234);
  expect(await first("1,234;a\n1,234,567;b")).toBe(1234);
  expect(await first("1.234;a;0,5\n2;b;1")).toBe(1234);
  expect(await first("1,234;a\n2;b", { decimal: "point" })).toBe(1234);
});

test("the columns are described below a title", async () => {
  const { headerLine, columns } = await describeCsv(`Pets,2024\n\n${clean}`);
  expect(headerLine).toBe(3);
  expect(columns).toMatchObject([
    { name: "Body mass", isNumeric: true },
    { name: "kind", isNumeric: false },
  ]);
});

describe("a message names the cause", () => {
  const ids = (count) => Array.from({ length: count }, (_, row) => `${row},pet ${row}\n`).join("");
  test.each([
    ["", /is empty/],
    ["Body mass,kind\n", /no rows below/],
    ["Body mass kind\n1 cat", /one column/],
    ["mass,kind\n1,cat", /x is “Body mass”, but no column.*“mass”, “kind”/],
    ["Body mass,kind,kind\n1,a,b", /2 columns have that name. Give its position: 2 or 3/],
    [`${clean}1,5,cat`, /Line 5 has 3 cells.*decimal/],
    [`${clean}4,"cat\n5,dog`, /Line 5 has a quotation mark/],
    [`${clean}4,"cat\n${"5,dog\n".repeat(1e5)}`, /line 5 is longer than/],
    [`${clean}12 kg,cat`, /“12 kg” on line 5/],
    [`${clean}1e999,cat`, /“1e999” on line 5/],
    ['Body mass,kind\n"1,234",a\n2,b', /“1,234” on line 2, which is 1234 .* and 1.234/],
    ["Body mass;kind\n1.234;a\n2;b", /decimal must be set/],
    ["Body mass,kind\nNA,a\n2,", /No row has a value for both/],
    ["Body mass,kind\n1,a\n2,a", /nothing to learn/],
    [`${clean}4,${"word ".repeat(50)}`, /y is free text.*line 5/],
    [clean + ids(50), /52 different values/],
    [clean + ids(2000), /over 1000 different values/],
    [new Uint8Array([...bytes(clean), 0x34, 0x2c, 0xe9]), /not text in UTF-8/],
    [new Uint8Array(Buffer.from(clean, "utf16le")), /not text in UTF-8/],
  ])("case %#", async (source, message) => {
    const error = await importCsv(source, xy).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });
});

test("a file past the size limit is refused unread", async () => {
  const file = Object.defineProperties(new Blob(), {
    size: { value: csvLimits.bytes + 1 },
    arrayBuffer: { value: () => expect.unreachable() },
  });
  await expect(importCsv(file, xy)).rejects.toThrow("the limit is 250 MB");
});

test("a million rows are all counted, with the right line numbers", async () => {
  const rows = Array.from({ length: 1e6 }, (_, row) => `${row / 8},"${row % 4 ? "cat" : "dog"}"`);
  const text = `Body mass,kind\r\n${rows.join("\r\n")}\r\nNA,cat`;
  const { scenario, notes } = await importCsv(text, { ...xy, bins: 2 });
  expect(notes).toEqual(["Dropped 1 row where “Body mass” is “NA” (line 1000002)."]);
  expect(scenario.data.p).toEqual([375000, 125000, 375000, 125000].map((n) => `${n}/1000000`));

  const controller = new AbortController();
  const work = {
    signal: controller.signal,
    onProgress: () => controller.abort(new Error("enough")),
  };
  await expect(importCsv(text, { ...xy, ...work })).rejects.toThrow("enough");
});

describe("malformed text gives a scenario or an InputError", () => {
  const pieces = fc.constantFrom(
    ...[...',,,;\t|""\n\n\n\r .-#%\uFEFF\uD800'],
    ...["0", "1", "2.5", "1,234", "1e99", "1e-320", "-1e308", "NA", "cat", "sep=", "Total", "kind"],
  );
  const noise = fc.array(pieces, { maxLength: 40 }).map((parts) => parts.join(""));
  const damaged = fc
    .tuple(noise, fc.nat(clean.length))
    .map(([text, at]) => clean.slice(0, at) + text.slice(0, 8) + clean.slice(at));
  const extremes = fc
    .array(fc.tuple(fc.double(), fc.double({ min: -1e100, max: 1e100 })), { maxLength: 12 })
    .map((rows) => `x,y\n${rows.join("\n")}`);
  const recipes = fc.record({
    binning: fc.constantFrom("width", "quantile"),
    family: fc.constantFrom(undefined, "lookup", "constants"),
  });

  test.each(Object.entries({ noise, damaged, extremes, bytes: fc.uint8Array() }))(
    "%s",
    async (_, sources) => {
      const refused = (error) => void expect(error).toBeInstanceOf(InputError);
      const property = fc.asyncProperty(sources, recipes, async (source, recipe) => {
        await describeCsv(source).catch(refused);
        const imported = await importCsv(source, { x: 1, y: 2, n: 1, ...recipe }).catch(refused);
        if (imported) {
          const { quantities } = await check(imported.scenario, { results: [] });
          expect(quantities.gen).toBeTypeOf("number");
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 500 });
    },
  );
});
