import { strFromU8 } from "fflate";
import { makeHomework } from "gaplab";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { ownExercise, secret } from "./course-sites.ts";

const quotient = ownExercise({ key: "-@a/@b" });

async function sheetsOf(request) {
  const { files } = await makeHomework({
    exercises: [quotient],
    format: "html",
    seed: secret,
    ...request,
  });
  const texts = Object.fromEntries(
    Object.entries(files).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
  const keys = Papa.parse(texts["keys/keys.csv"], { header: true, skipEmptyLines: true }).data;
  return { texts, keys };
}

test("each variant has a sheet, and its key is apart, also in the table", async () => {
  const { texts, keys } = await sheetsOf({ variants: 10 });
  expect(Object.keys(texts)).toHaveLength(22);
  expect(keys.map(({ sheet }) => sheet).slice(-2)).toEqual(["variant-09.html", "variant-10.html"]);
  for (const { sheet, key, lowest, highest } of keys) {
    const [question, a, b] = texts[`sheets/${sheet}`].match(/a = (\d+) and b = (\d+)/);
    const margin = Math.max(0.001, (0.005 * a) / b);
    expect([lowest, key, highest].map(Number)).toEqual(
      [-1, 0, 1].map((step) => expect.closeTo(step * margin - a / b, 5)),
    );
    expect(texts[`keys/${sheet}`]).toContain(`(accept ${lowest} to ${highest})`);
    expect(texts["all-sheets.html"]).toContain(question);
  }
});

test("nothing that a student receives holds a seed, an exercise's id or a key", async () => {
  const exercises = [
    "gibbs-mass",
    "beat-gibbs",
    "order-the-method",
    "is-it-gibbs",
    "fault-in-theorem-37",
  ];
  const { texts, keys } = await sheetsOf({ exercises, variants: 2, seed: 987654321 });
  const received = Object.entries(texts).filter(([path]) => !path.startsWith("keys/"));
  expect([received.length, keys.length]).toEqual([3, 10]);
  for (const [path, text] of received) {
    const body = path + text.replace(/<style>.*<\/style>/s, "");
    expect(body).not.toMatch(/\d{7}|seed|Answer:|<!--|href|<script|gibbs-mass|is-it-gibbs/);
  }
});

test("a late enrolment, another order or another exercise changes nobody's variant", async () => {
  const students = [
    { name: "Ann Lee", id: "17" },
    { name: "Ann Lee", id: "18" },
    { name: "Bo Ng" },
  ];
  const before = await sheetsOf({ students });
  const after = await sheetsOf({
    students: [{ name: "Al Ames" }, ...students.toReversed()],
    variants: 5,
  });
  const longer = await sheetsOf({ students, exercises: ["more-data", quotient] });
  expect(new Set(before.keys.map(({ key }) => key)).size).toBe(3);
  for (const { sheet, key } of before.keys) {
    expect(after.texts[`sheets/${sheet}`]).toBe(before.texts[`sheets/${sheet}`]);
    expect(longer.keys.findLast((row) => row.sheet === sheet).key).toBe(key);
  }
});

// Lecturers run a command again weeks later, perhaps with a newer Gap Lab.
test("a seed and a student give the same variant for good", async () => {
  const { keys } = await sheetsOf({ students: [{ name: "Ann Lee", id: "17" }, { name: "Bo Ng" }] });
  expect(keys.map(({ sheet, key }) => `${sheet} ${key}`)).toMatchInlineSnapshot(`
    [
      "ann-lee-bf044143.html -0.914894",
      "bo-ng-07a5ba3a.html -0.53125",
    ]
  `);
});

test("names stay text in sheets, in the table and in file names", async () => {
  const names = [
    "<img src=x>",
    "=1+1",
    "x;@SUM(1)",
    "../../up",
    "C:\\x",
    "CON",
    "A B",
    "a-b",
    "???",
    "𠮷".repeat(100),
    "$x$",
  ];
  const { texts, keys } = await sheetsOf({
    students: names.map((name) => ({ name })),
    title: "<b>Week 1",
  });
  const sheets = keys.map(({ sheet }) => sheet);
  expect(new Set(sheets.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of sheets) {
    expect(name).toMatch(/^[\p{L}\p{N}-]+-[0-9a-f]{8}\.html$/u);
    expect(Buffer.byteLength(name)).toBeLessThan(255);
  }
  expect(
    Object.values(texts)
      .filter((text) => text.startsWith("<!"))
      .join(),
  ).not.toMatch(/<img|<b>/);
  expect(texts[`sheets/${sheets.at(-1)}`]).toContain("Week 1: $x$</h1>");
  expect(keys.slice(0, 3).map(({ name }) => name)).toEqual(["<img src=x>", "'=1+1", "x;'@SUM(1)"]);
});

// A page may start at any exercise.
test("every exercise of a sheet and of its key names the student", async () => {
  const students = [{ name: "Ann <Lee>", id: "17" }];
  const { texts, keys } = await sheetsOf({ students, exercises: ["more-data", quotient] });
  for (const path of ["all-sheets.html", `sheets/${keys[0].sheet}`, `keys/${keys[0].sheet}`]) {
    const named = expect.stringContaining("Ann &#60;Lee&#62; (17)");
    expect(texts[path].match(/<article>.*?<\/article>/gs)).toEqual([named, named]);
  }
});
