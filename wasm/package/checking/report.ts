import type { Relation } from "../expressions/syntax.ts";
import type { Value } from "../support/value.ts";

export type Verdict = "holds" | "fails" | "not-applicable" | "undefined" | "not-computed";

export interface Term {
  /** The stable name of the quantity, without sign or coefficient. */
  name: string;
  /** With sign and coefficient, as is `value`. */
  tex: string;
  value: Value;
  /** The quantity alone. */
  unscaled: Value;
  /** With its sign. It is 0 where the space has none, as for 2σ²/(mn) outside a regression. */
  coefficient: number;
}

export interface Claim {
  verdict: Verdict;
  /** The verdict if the hypotheses are ignored. */
  regardless: Verdict;
  relation: Relation;
  lhs: Value;
  rhs: Value;
  tolerance: number;
  /** The right side, in printed order. */
  terms: Term[];
  leftTerms: Term[];
  /** Why the claim is not computed. */
  reason?: string;
}

export interface Hypothesis {
  /** A stable name, such as `iid` or `continuous_W_Q`. */
  name: string;
  text: string;
  /** Empty for a hypothesis that is best said in words. */
  tex: string;
  met: boolean;
  /** Where an unmet hypothesis breaks. */
  witness: string | null;
  /** In a result with two claims, the index of the one that needs it. */
  claim?: number;
}

export interface Assertion {
  verdict: Verdict;
  /** The verdict if the hypotheses are ignored. */
  regardless: Verdict;
  hypotheses: Hypothesis[];
  claims: Claim[];
  /** What a result without claims concludes. If it is met, its witness may say how it was judged. */
  conclusion?: Hypothesis;
  /** Why the result is not computed. */
  reason?: string;
}

export interface Result extends Assertion {
  id: string;
  /** Present where the statement printed in the paper differs from the one that is checked. */
  asPrinted?: Assertion;
}

export type QuantityName =
  "gen" | "trainRisk" | "testRisk" | "mutual" | "lautum" | "pointMutual" | "pointLautum";

/** Information is in nats. */
export interface Report {
  version: 1;
  quantities: Record<QuantityName, Value>;
  results: Result[];
}
