import { expect, test } from "vitest";
import { tableOf } from "./support.ts";

test.each([
  ["sweep-n", "corollary-13"],
  ["triangle", "theorem-18"],
  ["log-ratio", "theorem-15"],
  ["simplex", "problem-1a"],
  ["simplex", "problem-1b"],
  ["supports", "lemma-48"],
])("in bits, %s of %s converts the columns that name the unit, and no others", async (name, id) => {
  const [nats, bits] = [await tableOf(name, id), await tableOf(name, id, { unit: "bits" })];
  expect(JSON.stringify(bits)).not.toContain("nats");
  expect(bits.columns.join()).toContain("(bits)");
  for (const [index, row] of bits.rows.entries()) {
    for (const [column, value] of row.entries()) {
      const label = bits.columns[column] + row[1];
      const factor = label.includes("√bits")
        ? Math.sqrt(Math.LN2)
        : label.includes("(bits)")
          ? Math.LN2
          : 1;
      if (Number.isFinite(value)) {
        expect(value * factor).toBeCloseTo(nats.rows[index][column], 10);
      }
    }
  }
});

test("in bits, a term's information is converted, and its product with λ is not", async () => {
  const mutualIn = async (unit) =>
    (await tableOf("waterfall", "theorem-14", { unit })).rows.find((row) => row[2] === "mutual");
  const [, , , product, , alone] = await mutualIn("nats");
  expect((await mutualIn("bits")).slice(3)).toEqual([product, "loss", alone / Math.LN2, "bits"]);
});
