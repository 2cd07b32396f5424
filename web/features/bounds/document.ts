import type { Scenario } from "#package";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { documentAt } from "../../lab/editor/documents.ts";
import { chosenDocument } from "../workspace/workspace.ts";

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
