import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, importCsv } from "gaplab";
import { expect, onTestFinished, test } from "vitest";

const file = "web/content/data/penguins.csv";
const penguins = readFileSync(file);
const gaplab = (...args) =>
  spawnSync(process.execPath, ["dist/package/cli.js", ...args], { encoding: "utf8" });

test("thresholds under the zero-one loss", async () => {
  const { scenario } = await importCsv("x,y\n1,no\n2,no\n3,yes\n4,no", { x: "x", y: "y", bins: 2 });
  expect(scenario).toMatchObject({
    points: ["x < 3: no", "x ≥ 3: no", "x ≥ 3: yes"],
    models: ["always no", "always yes", "no if x < 3, else yes", "yes if x < 3, else no"],
    loss: [
      [0, 1, 0, 1],
      [0, 1, 1, 0],
      [1, 0, 0, 1],
    ],
    data: { kind: "iid", p: ["2/4", "1/4", "1/4"] },
  });
});

test("lookup tables under the absolute loss, and constants under the squared loss", async () => {
  const text = "x,y\na,1\nb,4";
  const lookup = (await importCsv(text, { x: "x", y: "y", loss: "Absolute" })).scenario;
  expect(lookup.models).toEqual(["1 / 1", "1 / 4", "4 / 1", "4 / 4"]);
  expect(lookup.loss).toEqual([
    [0, 0, 3, 3],
    [3, 0, 3, 0],
  ]);

  const recipe = { family: "constants", loss: "squared", grid: 3 };
  const constants = (await importCsv(text, { x: "x", y: "y", ...recipe })).scenario;
  expect(constants.models).toEqual(["always 1", "always 2.5", "always 4"]);
  expect(constants.loss).toEqual([
    [0, 2.25, 9],
    [9, 2.25, 0],
  ]);
});

test("large errors are counted in a stated unit", async () => {
  const { scenario, notes } = await importCsv("x,y\n1,1e6\n2,3e6\n3,9e6", { x: "x", y: "y" });
  expect(scenario.loss[0].slice(0, 3)).toEqual([0, 4, 64]);
  expect(notes).toEqual(["The loss counts errors in units of 1e+6."]);
});

test("many categories are merged, with a note", async () => {
  const rows = Array.from({ length: 120 }, (_, row) => `town ${row % 12},${row % 2}`);
  const { bins, notes } = await importCsv(`x,y\n${rows.join("\n")}`, { x: "x", y: "y" });
  expect(bins.names).toHaveLength(8);
  expect(notes).toEqual(["“x” has 12 categories: the rarest are merged into “5 others”."]);
});

test.each([
  { x: "flipper length", y: "species" },
  { x: "island", y: "sex" },
  { x: "beak depth", y: "body mass" },
  { x: "species", y: "body mass", family: "constants", loss: "absolute" },
  { x: "body mass", y: "island", family: "lookup", binning: "width" },
])("every result runs on the defaults: %o", async (options) => {
  const { results } = await check((await importCsv(penguins, options)).scenario);
  expect(results.filter(({ verdict }) => verdict === "holds").length).toBeGreaterThan(50);
  expect(results.filter(({ verdict }) => verdict === "fails")).toEqual([]);
});

test.each([
  [{ x: "island", family: "thresholds" }, /family is thresholds, which needs numbers/],
  [{ loss: "squared" }, /loss is squared, which needs numbers/],
  [{ loss: "hinge" }, /one of zero-one, absolute, squared/],
  [{ family: "lookup", bins: 40 }, /Use fewer bins/],
  [{ bins: 51 }, /from 2 to 50/],
  [{ grid: 5 }, /grid needs the absolute or the squared loss/],
])("refuses %o", async (options, message) => {
  await expect(importCsv(penguins, { x: "body mass", y: "species", ...options })).rejects.toThrow(
    message,
  );
});

test("the gallery's penguins are what the importer makes", async () => {
  const { title, notes, ...stored } = JSON.parse(
    readFileSync("web/content/gallery/penguins.json", "utf8"),
  );
  const { scenario } = await importCsv(penguins, { x: "flipper length", y: "species" });
  expect({ ...scenario, title, notes }).toEqual({ ...stored, title, notes });
  expect(notes).toMatch(/Gorman.*CC0/);
});

test("the command line imports a table, and estimates what it cannot check", () => {
  const imported = gaplab("import", file, "--x", "Beak Length", "--y", "sex", "--n", "5000");
  expect(imported.stderr).toMatch(/Kept 333 of 344 rows.*can only be estimated/s);
  const folder = mkdtempSync(join(tmpdir(), "gaplab-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const scenario = join(folder, "scenario.json");
  writeFileSync(scenario, imported.stdout);

  expect(gaplab("check", scenario).status).toBe(2);
  expect(gaplab("estimate", scenario).stdout).toMatch(/95% interval.*gen.*Monte Carlo estimate/s);
  const json = gaplab("estimate", scenario, "--json", "--seed", "3", "--samples", "200").stdout;
  expect(JSON.parse(json)).toMatchObject({ seed: 3, samples: 200 });
});

test("the command line names the flag at fault", () => {
  const { status, stdout, stderr } = gaplab("import", file, "--y", "species");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/--x is missing.*“Island”/);
});
