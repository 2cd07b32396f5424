import fc from "fast-check";
import { check, InputError } from "gaplab";
import { describe, expect, test } from "vitest";
import { labelledMessage } from "../../../../wasm/package/scenario/labels.ts";
import { engine } from "../../../../web/base/engine/client.ts";
import { faultsOf } from "../../../../web/base/scenario/faults.ts";
import { readScenarioFile } from "../../../../web/base/scenario/file.ts";
import { setAt } from "../../../../web/base/scenario/paths.ts";
import { newDocument } from "../../../../web/lab/editor/documents.ts";
import { chooseKind } from "../../../../web/spaces/common/kind-menu.ts";
import { resize } from "../../../../web/spaces/finite/edit.ts";
import { nameFault } from "../../../../web/spaces/finite/editor/names.ts";
import { withAllCoordinates, withDimension } from "../../../../web/spaces/gaussian/edit.ts";
import { referenceScenario } from "../../../package/reference.ts";

const coat = {
  version: 1,
  points: ["dry", "wet"],
  models: ["coat", "no coat"],
  loss: [
    ["1/4", 0],
    [0, 1],
  ],
  n: 5,
  data: { kind: "iid", p: [0.7, 0.3] },
  algorithm: { kind: "gibbs" },
  focus: { dataset: [1, 1, 0, 0, 1] },
};

const plane = {
  version: 1,
  space: "gaussian",
  n: 5,
  data: {
    mean: [1, 2],
    covariance: [
      [2, 0.5],
      [0.5, 3],
    ],
  },
  algorithm: { kind: "gibbs" },
  focus: { dataset: [1, 2, 3, 4, 5].map((point) => [point, -point]) },
};

function edited(scenario, changes) {
  return Object.entries(changes).reduce((all, [path, value]) => setAt(all, path, value), scenario);
}

describe("an edit that is taken back", () => {
  test.each([
    ["finite", coat],
    ["Gaussian", plane],
  ])("leaves a %s focus dataset as it was chosen, whatever n passed through", (_, scenario) => {
    const sizes = fc.constantFrom(1, 2, 3, 7, 12, 2000, 20_000, 1e10, 0, 2.5, "", "many");
    const steps = fc.array(fc.tuple(sizes, fc.constantFrom("drag", undefined)), { maxLength: 6 });
    const returns = (edits) => {
      const document = newDocument(scenario);
      for (const [n, gesture] of [...edits, [5]]) {
        document.set("n", n, gesture);
        document.set("gibbs.lambda", 2, gesture);
      }
      expect(document.get("focus.dataset")).toEqual(scenario.focus.dataset);
    };
    fc.assert(fc.property(steps, returns), { seed: 12, numRuns: 60 });
  });

  test("does not undo a later choice of dataset", () => {
    const finite = newDocument(coat);
    finite.set("n", 2);
    finite.set("focus.dataset", [0, 1]);
    finite.set("n", 5);
    expect(finite.get("focus.dataset")).toEqual([0, 1, 0, 1, 0]);

    const gaussian = newDocument(plane);
    gaussian.set("focus.dataset", undefined);
    gaussian.set("n", 4);
    expect(gaussian.get("focus.dataset")).toBeUndefined();
  });

  test("brings back a rule's parameters, while they still fit", () => {
    const own = { kind: "constant", p: [0.1, 0.9], noise: 0.2 };
    const document = newDocument({ ...coat, algorithm: own });
    const choose = (kind) => chooseKind(document, "algorithm", { kind, start: () => ({}) });
    choose("erm");
    choose("constant");
    expect(document.get("algorithm")).toEqual(own);
    choose("erm");
    resize(document, { models: [0, 1, undefined] });
    choose("constant");
    expect(document.get("algorithm")).toEqual({ kind: "constant" });
  });

  test("brings back the coordinates of a higher dimension", () => {
    const document = newDocument(plane);
    for (const dimension of [1, 2]) {
      document.replace(withDimension(withAllCoordinates(document.full, document.past), dimension));
    }
    expect(document.scenario).toMatchObject(plane);
  });
});

test("a refusal belongs to the field that was edited", () => {
  const document = newDocument(referenceScenario("coin-first-point"));
  document.set("n", 40);
  expect(document.proposalPath).toBe("n");
  document.set("n", "many");
  resize(document, { points: [0, 1, undefined] });
  expect(document.proposalPath).toBe("loss");
  expect(document.proposal.scenario.algorithm.rows).toHaveLength(9);
});

describe("every bad cell has a fault", () => {
  test.each([
    [coat, { "loss[0][0]": -1, "loss[0][1]": "x", "loss[1][1]": -2, "gibbs.lambda": 0 }],
    [coat, { n: "many", "data.p[0]": -0.5, "data.p[1]": "", "algorithm.noise": 2 }],
    [coat, { n: 0, "data.p": [0.3, 0.3], "worstCase.reference": [1, 1], "focus.alpha": 7 }],
    [plane, { "data.covariance[0][0]": -1, "data.covariance[1][1]": 0, "data.mean[1]": "?" }],
    [plane, { n: 1.5, "gibbs.lambda": -1, "worstCase.beta": 0, "focus.dataset[3][1]": "inf" }],
    [referenceScenario("coin-first-point"), { n: "", "algorithm.rows[3]": [1, 1] }],
  ])("and no other has: %#", async (scenario, changes) => {
    const bad = edited(scenario, changes);
    const paths = (await faultsOf(bad)).map(({ path }) => path);
    expect(paths.toSorted()).toEqual(Object.keys(changes).toSorted());
    await expect(check(bad)).rejects.toMatchObject({ path: paths[0] });
  });

  test("up to a limit", async () => {
    const loss = Array.from({ length: 40 }, () => Array(40).fill("x"));
    const data = { kind: "iid", p: Array(40).fill("1/40") };
    const faults = await faultsOf({ version: 1, n: 1, loss, data, algorithm: { kind: "erm" } });
    expect(faults).toHaveLength(500);
  });

  test("and a good scenario has none", async () => {
    expect(await faultsOf(coat)).toEqual([]);
  });
});

describe("the page names a field by its label", () => {
  const table = { kind: "table", rows: Array(32).fill([0.5, 0.5]) };
  test.each([
    [coat, { "loss[1][0]": -1 }, "The loss at “wet” and “coat” is -1"],
    [
      { ...coat, algorithm: table },
      { "algorithm.rows[1]": [1, 1] },
      "The law of the output at “dry, dry, dry, dry, wet” sums to 2",
    ],
    [
      coat,
      {
        "focus.pointMeasures": [
          [1, 0],
          [-1, 2],
        ],
      },
      "P₂ on the points at “dry” is -1",
    ],
    [plane, { "data.covariance[1][1]": 0 }, "The covariance of the law of the data at row 2 and"],
    [plane, { "focus.model": [1] }, "has 1 number, but the mean of the law of the data sets 2"],
  ])("%#", async (scenario, changes, words) => {
    const bad = edited(scenario, changes);
    const { path, message } = await check(bad).catch((error) => error);
    expect(message.startsWith(path)).toBe(true);
    await expect(engine.check(bad)).rejects.toMatchObject({
      path,
      message: expect.stringContaining(words),
    });
  });

  test("and leaves alone what the reader typed", () => {
    const typed = new InputError("gibbs.lamda", "is “data.p[0]”");
    expect(labelledMessage(typed)).toBe(typed.message);
  });
});

test("a repeated name is pointed out, and its file still opens", async () => {
  const points = ["dry", " dry"];
  expect(nameFault(points, 0, "point")).toBe("Same name as point 2.");
  expect(nameFault(points, 1, "point")).toBe("Same name as point 1.");
  expect(nameFault(coat.points, 1, "point")).toBe("");
  const twins = { ...coat, points: ["dry", "dry"], models: ["a", "a"] };
  expect(await readScenarioFile(new Blob([JSON.stringify(twins)]))).toEqual(twins);
  expect((await check(twins)).quantities.gen).toBe((await check(coat)).quantities.gen);
});
