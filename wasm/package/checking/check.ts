import type * as Bound from "#core/module.js";
import { runJob, type WorkOptions } from "../core.ts";
import type { Scenario } from "../spaces/registry.ts";
import { toValue } from "../support/value.ts";
import { openSpace } from "./ask.ts";
import { sharedOutlines } from "./catalogue.ts";
import type { Assertion, Claim, Hypothesis, Report, Result, Term } from "./report.ts";

export interface CheckOptions extends WorkOptions {
  /** The ids of the results to check. All of them by default. */
  results?: string[];
}

// The core sends a statement's words once, and only numbers for each check. These join the two.

export function zip<First, Second, Joined>(
  firsts: readonly First[],
  seconds: readonly Second[],
  join: (first: First, second: Second) => Joined,
): Joined[] {
  return firsts.map((first, index) => join(first, seconds[index] as Second));
}

function joinTerms(outlines: Bound.TermOutline[], sum: Bound.SumCheck): Term[] {
  return outlines.map(({ name, tex }, index) => ({
    name,
    tex,
    value: toValue(sum.values[index] ?? Number.NaN),
    unscaled: toValue(sum.unscaled[index] ?? Number.NaN),
    coefficient: sum.coefficients[index] || 0,
  }));
}

function joinClaim(outline: Bound.ClaimOutline, found: Bound.ClaimCheck): Claim {
  return {
    verdict: found.verdict,
    regardless: found.regardless,
    relation: outline.relation,
    lhs: toValue(found.left.total),
    rhs: toValue(found.right.total),
    tolerance: found.tolerance,
    terms: joinTerms(outline.right, found.right),
    leftTerms: joinTerms(outline.left, found.left),
    ...(found.reason && { reason: found.reason }),
  };
}

export function joinHypothesis(
  outline: Bound.HypothesisOutline,
  found: Bound.Judgement,
): Hypothesis {
  const { name, text, tex, claim } = outline;
  return {
    name,
    text,
    tex,
    met: found.met,
    witness: found.witness || null,
    ...(claim >= 0 && { claim }),
  };
}

function joinAssertion(outline: Bound.AssertionOutline, found: Bound.AssertionCheck): Assertion {
  const assertion: Assertion = {
    verdict: found.verdict,
    regardless: found.regardless,
    hypotheses: zip(outline.hypotheses, found.hypotheses, joinHypothesis),
    claims: zip(outline.claims, found.claims, joinClaim),
  };
  if (outline.conclusion && found.conclusion) {
    assertion.conclusion = joinHypothesis(outline.conclusion, found.conclusion);
  }
  if (found.verdict === "not-computed") {
    const undecided = assertion.claims.find((claim) => claim.reason);
    assertion.reason = undecided?.reason ?? found.conclusion?.witness;
  }
  return assertion;
}

function joinResult(outline: Bound.StatementOutline, found: Bound.ResultCheck): Result {
  const result: Result = { id: found.id, ...joinAssertion(outline.corrected, found.corrected) };
  if (outline.printed && found.printed) {
    result.asPrinted = joinAssertion(outline.printed, found.printed);
  }
  return result;
}

/** Checks the paper's results on a scenario. Bad input rejects with an `InputError`. */
export async function check(scenario: Scenario, options: CheckOptions = {}): Promise<Report> {
  const outlines = new Map((await sharedOutlines()).map((outline) => [outline.id, outline]));
  const results = options.results ?? [...outlines.keys()];
  const found = await runJob(
    (core) => openSpace(core, scenario, { wantsReport: true, results, formulas: [] }),
    (space) => space.report(results),
    options,
  );
  const quantities = Object.entries(found.quantities).map(([name, value]) => [
    name,
    toValue(value),
  ]);
  const chosen = results.flatMap((id) => outlines.get(id) ?? []);
  return {
    version: 1,
    quantities: Object.fromEntries(quantities),
    results: zip(chosen, found.results, joinResult),
  };
}
