import * as v from "valibot";
import type { Scenario } from "#wasm/index.ts";
import { gallery } from "../content/gallery.ts";
import { SavedValue } from "../kit/saved-value.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import { documentAt } from "../site/workspace.ts";

const schema = v.object({
  version: v.literal(1),
  claim: v.string(),
  /** The result or bound from which the claim came, or "", and which of its claims it was. */
  from: v.string(),
  fromClaim: v.number(),
  /** The last claim that the reader typed, which outlives a fresh start. */
  typed: v.string(),
});

/** What the workbench holds between visits, beside its scenario. */
export type Bench = v.InferOutput<typeof schema>;

const fresh: Bench = {
  version: 1,
  claim: "gen >= 0",
  from: "",
  fromClaim: 0,
  typed: "",
};

const saved = new SavedValue("workbench", schema, fresh);

export function savedBench(): Bench {
  return saved.value;
}

export function saveBench(bench: Bench): void {
  saved.update(() => bench);
}

/** The workbench has a document of its own, so that a counterexample replaces no result's example. */
export function benchDocument(): ScenarioDocument {
  return documentAt("workbench", () => gallery.get("bent-coin") as Scenario);
}
