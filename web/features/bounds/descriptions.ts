import { seriesColour } from "../../base/text/terms.ts";

interface BoundDescription {
  /** Whose bound it is. */
  credit: string;
  /** What it measures, which also explains its symbols. */
  idea: string;
}

export const boundDescriptions: Record<string, BoundDescription> = {
  "mutual-information-bound": {
    credit: "Xu and Raginsky",
    idea: "Counts what the model reveals about its whole dataset Z.",
  },
  "individual-sample-bound": {
    credit: "Bu, Zou and Veeravalli",
    idea: "Counts what it reveals about the point at position t, and averages over the positions.",
  },
  "conditional-information-bound": {
    credit: "Steinke and Zakynthinou",
    idea: "Draws n pairs of points, trains on one of each pair, and counts what it reveals about that choice, U.",
  },
  "gibbs-bound": {
    credit: "From Corollary 20",
    idea: "Puts gen ≥ λI into the mutual information bound, which leaves no information term.",
  },
  "gaussian-sample-bound": {
    credit: "Bu, Zou and Veeravalli, for the squared loss",
    idea: "The individual sample bound, with the loss's variance in place of its range.",
  },
};

export const boundIds = Object.keys(boundDescriptions);

export function boundColour(id: string): string {
  return seriesColour(boundIds.indexOf(id));
}
