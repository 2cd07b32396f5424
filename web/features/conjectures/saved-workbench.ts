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
  /** The last claim that the reader typed, which is kept when they start from a result. */
  typed: v.string(),
  /** The claims typed before that one, the newest first. */
  typedEarlier: v.optional(v.array(v.string()), []),
  hunt: v.optional(huntSchema, {}),
});

/** What the workbench holds between visits, beside its scenario. */
export type WorkbenchState = v.InferOutput<typeof schema>;
export type HuntSettings = WorkbenchState["hunt"];

const fresh = { version: 1, claim: "gen >= 0", from: "", fromClaim: 0, typed: "" };

export const savedWorkbench = new SavedValue("workbench", schema, v.parse(schema, fresh));

/** More than anyone will scroll through in a menu, and still only some kilobytes. */
const mostClaimsKept = 200;

/** Puts the last typed claim on the list of earlier ones. */
export function withTypedKept(state: WorkbenchState): WorkbenchState {
  if (state.typed.trim() === "") {
    return state;
  }
  const typedEarlier = [...new Set([state.typed, ...state.typedEarlier])];
  return { ...state, typedEarlier: typedEarlier.slice(0, mostClaimsKept) };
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

/** An edit that removes at most one character goes on with the same claim. Any other starts a new one. */
export function withTyping(state: WorkbenchState, text: string): WorkbenchState {
  const isSameClaim = state.claim === state.typed && charactersRemoved(state.typed, text) <= 1;
  return { ...(isSameClaim ? state : withTypedKept(state)), claim: text, typed: text };
}

export function changeWorkbench(changes: Partial<WorkbenchState>): void {
  savedWorkbench.update((state) => ({ ...state, ...changes }));
}

export function changeHunt(changes: Partial<HuntSettings>): void {
  savedWorkbench.update((state) => ({ ...state, hunt: { ...state.hunt, ...changes } }));
}

export function setAssumption(name: string, isOn: boolean): void {
  changeHunt({ assumptions: { ...savedWorkbench.value.hunt.assumptions, [name]: isOn } });
}
