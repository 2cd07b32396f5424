/** A line of a proof. Exactly one of `equals`, `atMost` and `atLeast` holds its expression. */
export interface Step {
  equals?: string;
  atMost?: string;
  atLeast?: string;
  /** HTML for `<gap-prose>`. */
  reason: string;
  /** The names of the result's hypotheses that this step uses. */
  needs?: string[];
}

/** A proof of one claim, from its left side to its right. See docs/expressions.md. */
export interface Chain {
  from: string;
  steps: Step[];
}
