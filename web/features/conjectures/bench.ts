import * as v from "valibot";
import { defaultAssumptions } from "#package";
import { SavedValue } from "../../base/storage/saved-value.ts";

const huntSchema = v.object({
  assumptions: v.optional(v.record(v.string(), v.boolean()), defaultAssumptions),
  /** Whether every case must meet the hypotheses of the result from which the claim came. */
  keepsGiven: v.optional(v.boolean(), true),
  seed: v.optional(v.string(), "1"),
  cases: v.optional(v.string(), "50000"),
});

// A field with a default may be missing from what an earlier version stored.
const schema = v.object({
  version: v.literal(1),
  claim: v.string(),
  /** The result or bound from which the claim came, or "", and which of its claims it was. */
  from: v.string(),
  fromClaim: v.number(),
  /** The last claim that the reader typed, which outlives a fresh start. */
  typed: v.string(),
  /** The claims typed before that one, the newest first. */
  typedEarlier: v.optional(v.array(v.string()), []),
  hunt: v.optional(huntSchema, {}),
});

/** What the workbench holds between visits, beside its scenario. */
export type Bench = v.InferOutput<typeof schema>;
export type HuntSettings = Bench["hunt"];

const fresh = { version: 1, claim: "gen >= 0", from: "", fromClaim: 0, typed: "" };

export const savedBench = new SavedValue("workbench", schema, v.parse(schema, fresh));

const mostClaimsKept = 200;

/** Puts the last typed claim on the list of earlier ones. */
export function withTypedKept(bench: Bench): Bench {
  if (bench.typed.trim() === "") {
    return bench;
  }
  const typedEarlier = [...new Set([bench.typed, ...bench.typedEarlier])];
  return { ...bench, typedEarlier: typedEarlier.slice(0, mostClaimsKept) };
}

/** How many characters of `before` an edit took out, in making `after`. */
function charactersRemoved(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let atStart = 0;
  while (atStart < shorter && before[atStart] === after[atStart]) {
    atStart++;
  }
  let atEnd = 0;
  while (atStart + atEnd < shorter && before.at(-1 - atEnd) === after.at(-1 - atEnd)) {
    atEnd++;
  }
  return before.length - atStart - atEnd;
}

/** Typing on, key by key, changes the same claim. Anything more replaces it, so it is kept. */
export function withTyping(bench: Bench, text: string): Bench {
  const isSameClaim = bench.claim === bench.typed && charactersRemoved(bench.typed, text) <= 1;
  return { ...(isSameClaim ? bench : withTypedKept(bench)), claim: text, typed: text };
}

export function changeBench(changes: Partial<Bench>): void {
  savedBench.update((bench) => ({ ...bench, ...changes }));
}

export function changeHunt(changes: Partial<HuntSettings>): void {
  savedBench.update((bench) => ({ ...bench, hunt: { ...bench.hunt, ...changes } }));
}

export function setAssumption(name: string, isOn: boolean): void {
  changeHunt({ assumptions: { ...savedBench.value.hunt.assumptions, [name]: isOn } });
}
