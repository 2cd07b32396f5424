import { seriesColour } from "../../base/text/terms.ts";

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
