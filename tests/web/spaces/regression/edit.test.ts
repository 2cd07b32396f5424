import { expect, test } from "vitest";
import { validate } from "#package";
import { faultsOf } from "../../../../web/base/scenario/faults.ts";
import { newDocument } from "../../../../web/lab/editor/documents.ts";
import { chooseKind } from "../../../../web/spaces/common/kind-menu.ts";
import { drawAnotherDataset } from "../../../../web/spaces/regression/dataset.ts";
import { wave } from "./support.ts";

const responses = [1, 2, 3, 4, 5, 6, 7, 8, 9, "1/3"];
const listed = {
  ...wave,
  gibbs: { reference: { mean: [1, 2, 3, 4, "1/2"], covariance: 1 } },
  worstCase: { reference: { mean: responses, covariance: 0.1 } },
  focus: { dataset: [responses], model: [5, 4, 3, 2, 1] },
};

test.each([
  ["features.degree", [2, 0, 7, 4]],
  ["inputs.count", [3, "x", 30, 10]],
  ["n", [3, 500, 1]],
])("%s can pass through %j, and the lists come back", async (path, values) => {
  const document = newDocument(listed);
  const before = document.full;
  for (const value of values) {
    document.set(path, value);
    if (value !== "x") {
      await validate(document.scenario);
    }
  }
  expect(document.full).toEqual(before);
});

test("an edit between two changes of size is kept", () => {
  const document = newDocument(listed);
  document.set("features.degree", 1);
  document.set("focus.model[0]", 9);
  document.set("features.degree", 2);
  expect(document.get("focus.model")).toEqual([9, 4, 0]);
});

test("another kind of features takes the lists on the models along", async () => {
  const document = newDocument(listed);
  chooseKind(document, "features", { kind: "radial", title: "", start: () => ({ count: 3 }) });
  expect(document.get("focus.model")).toEqual([5, 4, 3]);
  await validate(document.scenario);
});

test("another dataset replaces a listed one, which Undo brings back", () => {
  const document = newDocument(listed);
  drawAnotherDataset(document);
  expect([document.get("focus.dataset"), document.get("focus.seed")]).toEqual([undefined, 2]);
  document.undo();
  expect(document.get("focus.dataset")).toEqual([responses]);
});

test("every bad field gets a fault, and no good one does", async () => {
  const faults = await faultsOf({
    ...wave,
    features: { kind: "polynomial", degree: "many" },
    data: { truth: { formula: "sin(" }, sigma: 0 },
    algorithm: { kind: "ridge", penalty: -1 },
  });
  expect(faults.map(({ path }) => path).sort()).toEqual([
    "algorithm.penalty",
    "data.sigma",
    "data.truth.formula",
    "features.degree",
  ]);
});
