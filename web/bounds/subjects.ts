import type { Scenario } from "#wasm/index.ts";
import { seriesColour } from "../kit/terms.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import { chosenDocument, documentAt } from "../site/workspace.ts";

/** Whose each bound is, by its id. */
export const boundCredits = new Map([
  ["mutual-information-bound", "Xu and Raginsky"],
  ["individual-sample-bound", "Bu, Zou and Veeravalli"],
  ["conditional-information-bound", "Steinke and Zakynthinou"],
  ["gibbs-bound", "From Corollary 20"],
  ["gaussian-sample-bound", "Bu, Zou and Veeravalli, for the squared loss"],
]);

/** What each bound measures, which also explains its symbols. */
export const boundIdeas = new Map([
  ["mutual-information-bound", "Counts what the model reveals about its whole dataset Z."],
  [
    "individual-sample-bound",
    "Counts what it reveals about the point at position t, and averages over the positions.",
  ],
  [
    "conditional-information-bound",
    "Draws n pairs of points, trains on one of each pair, and counts what it reveals about that choice, U.",
  ],
  [
    "gibbs-bound",
    "Puts gen ≥ λI into the mutual information bound, which leaves no information term.",
  ],
  [
    "gaussian-sample-bound",
    "The individual sample bound, with the loss's variance in place of its range.",
  ],
]);

export function boundColour(id: string): string {
  return seriesColour([...boundCredits.keys()].indexOf(id));
}

const gibbsOnACoin: Scenario = {
  version: 1,
  title: "The Gibbs algorithm on a coin",
  notes:
    "The learner leans towards the side that came up more often, and the more so the smaller λ is.",
  points: ["heads", "tails"],
  models: ["say heads", "say tails"],
  loss: [
    [0, 1],
    [1, 0],
  ],
  n: 8,
  data: { kind: "iid", p: ["2/3", "1/3"] },
  algorithm: { kind: "gibbs" },
  gibbs: { lambda: "1/5" },
};

export function boundsDocument(): ScenarioDocument {
  return chosenDocument() ?? documentAt("bounds", () => gibbsOnACoin);
}
