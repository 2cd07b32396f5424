import { expect, test } from "vitest";
import { symbolGroups, symbolsIn, symbolsInLabel } from "../../../web/lab/symbols/entries.ts";

function namesIn(text, ...places) {
  const isWithin = (selectors) => selectors.split(", ").some((each) => places.includes(each));
  return symbolsInLabel(text, isWithin).map(({ entry }) => entry.name);
}

test.each([
  ["λ (theorems only)", "", ["the theorems’ temperature"]],
  ["The algorithm's own λ", "", ["the algorithm’s temperature"]],
  ["λ (algorithm and theorems)", "", ["the Gibbs temperature"]],
  ["Temperature λ", "gap-descent", ["the Langevin temperature"]],
  ["Noise ε: chance of a random model", "", ["a learner’s noise"]],
  ["ε before", "", ["differential privacy"]],
  ["Neighbours k", "", ["the number of neighbours"]],
  ["gen ≥ λI", "", ["the generalization error", "the Gibbs temperature", "mutual information"]],
  ["I1 + L1", "", ["one point’s mutual information", "one point’s lautum information"]],
  ["D(PΘ|z ‖ Gibbs)", "gap-figure", ["relative entropy", "the algorithm", "the Gibbs measure"]],
  ["I before", "", ["mutual information"]],
  ["Gibbs", "gap-bounds-plot", []],
  ["D = 0", "gap-law-stage", ["the output’s distance from the reference"]],
  ["PZ|θ / PZ", "text", ["the likelihood of one point", "the law of one point"]],
  ["PZ|θ / PZ", ".of-datasets", ["the likelihood of a dataset", "the law of a dataset"]],
  ["dPZ / dPZ|θ", "text", ["the law of a dataset", "the likelihood of a dataset"]],
  ["R′(PZ|θ), whole datasets", "text", ["a risk", "the likelihood of a dataset"]],
])("“%s” within “%s” has %j", (text, place, names) => {
  expect(namesIn(text, place)).toEqual(names);
});

test.each([
  "In a generous Lemma, isn’t it",
  "S. M. Perlaza and L. Bottou",
  "I have two coins, and I toss one",
  "3L 1Q",
  "L:\u00a0rain; Q:\u00a0sun",
  "an L-shaped height (m)",
])("“%s” has no symbol", (text) => {
  expect(namesIn(text, "text")).toEqual([]);
});

test("no pattern for labels has a group that captures, which would shift the others", () => {
  const patterns = Object.values(symbolGroups)
    .flat()
    .flatMap(({ inLabels = "", within = {} }) => [inLabels, ...Object.values(within)]);
  expect(patterns.filter((pattern) => new RegExp(`|${pattern}`).exec("").length > 1)).toEqual([]);
});

test("a letter that an exercise defines for itself does not get another page's meaning", () => {
  const namesWithin = (place) =>
    symbolsIn(["s B K"], (selector) => selector.split(", ").includes(place)).map(
      ({ name }) => name,
    );
  expect(namesWithin("gap-attempt")).toEqual([]);
  expect(namesWithin("gap-sgd-page")).toEqual(["the spread of a dataset", "the batch size"]);
  expect(namesWithin("gap-prose")).toEqual(["the log-normaliser"]);
});
