interface Reasoned {
  /** HTML for `<gap-prose>`. */
  reason: string;
  /** The names of the result's hypotheses that this step uses. */
  needs?: string[];
}

/** A line of a proof. Expressions are over the names of terms: see docs/expressions.md. */
export type Step = Reasoned &
  (
    | { equals: string }
    | { atMost: string }
    | { atLeast: string }
    /** The line before is less than infinity. */
    | { finite: true }
    /** A statement in TeX, which is true when the named hypothesis or conclusion is met. */
    | { says: string; judgedBy: string }
  );

/** A proof of one claim, from its left side to its right. One made of statements has no start. */
export interface Chain {
  from?: string;
  steps: Step[];
}
