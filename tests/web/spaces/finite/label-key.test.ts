import { expect, test } from "vitest";
import { widthOf } from "../../../../web/base/charts/text.ts";
import { LabelKey } from "../../../../web/spaces/finite/figures/parts/label-key.ts";

const scenario = { loss: [[0], [0], [0]], points: ["(low, −)", "unused", "a + b, c"] };

test("datasets keep their labels where they fit, and are lettered where they do not", () => {
  const labels = ["3 × (low, −) + 1 × a + b, c", "(a + b, c, (low, −), a + b, c)"];
  expect(new LabelKey().datasets(["3 × unused"], scenario, 100)).toEqual(["3×unused"]);
  expect(new LabelKey().datasets(labels, scenario, 100)).toEqual(["3A 1B", "BAB"]);
});

test("labels that differ only where they are cut get different marks, and fit", () => {
  const key = new LabelKey();
  const fitted = ["a long first name here", "a long other name here"].map((label) =>
    key.fitted(label, 70),
  );
  expect(fitted.map((label) => label.slice(-3))).toEqual(["[1]", "[2]"]);
  expect(Math.max(...fitted.map(widthOf))).toBeLessThanOrEqual(70);
  expect(key.block(300).height).toBeGreaterThan(0);
});
