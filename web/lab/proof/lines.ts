// Turns a result's written proof into lines that the core has evaluated and judged.

import type {
  Assertion,
  Hypothesis,
  Relation,
  Result,
  Scenario,
  Value,
  Verdict,
  WorkOptions,
} from "#package";
import { engine } from "../../base/engine/client.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";
import type { ConclusionValues } from "../../spaces/space.ts";
import type { Chain, Step } from "../catalogue/chains.ts";
import { contentOf } from "../catalogue/results.ts";

export interface Line {
  /** To the line before. The first line of a chain has none, and nor has a statement. */
  relation?: Relation | "<";
  tex: string;
  reason?: string;
  needs: Hypothesis[];
  /** Whether the line follows from the one before. */
  verdict: Verdict;
  /** Of an expression. */
  value?: Value;
  /** For a statement: where it breaks, and the numbers that it compares. */
  witness?: string | null;
  compared?: ConclusionValues;
}

export interface CheckedChain {
  lines: Line[];
  isInformation: boolean;
  /** The index of the first line that is false or undefined, or −1. */
  firstBreak: number;
  /** Whether the statement itself is true here, whatever becomes of its hypotheses and proof. */
  isTrueAnyway: boolean;
}

type Evaluated = Pick<Line, "relation" | "tex" | "verdict" | "value">;

function linkOf(step: Step): { relation: Relation; expression: string } | undefined {
  if ("equals" in step) {
    return { relation: "=", expression: step.equals };
  }
  if ("atMost" in step) {
    return { relation: "<=", expression: step.atMost };
  }
  return "atLeast" in step ? { relation: ">=", expression: step.atLeast } : undefined;
}

/** The start of a chain, and each expression after it. Other steps come after all of these. */
export function expressionsOf({ from, steps }: Chain): string[] {
  return from === undefined
    ? []
    : [from, ...steps.flatMap((step) => linkOf(step)?.expression ?? [])];
}

export function breaks({ verdict }: Line): boolean {
  return verdict === "fails" || verdict === "undefined";
}

async function evaluateLinks(
  chain: Chain,
  scenario: Scenario,
  options: WorkOptions,
): Promise<Evaluated[]> {
  const expressions = expressionsOf(chain);
  const relations = [undefined, ...chain.steps.map((step) => linkOf(step)?.relation)];
  // The start is compared with itself, which holds exactly when it is defined.
  const claims = expressions.map(
    (expression, index) =>
      `${expressions[index - 1] ?? expression} ${relations[index] ?? "="} ${expression}`,
  );
  const [texs, evaluations] = await Promise.all([
    engine.typeset(expressions),
    engine.evaluate(scenario, claims, options),
  ]);
  return evaluations.map(({ claim }, index) => ({
    relation: relations[index],
    tex: texs[index] ?? "",
    verdict: claim?.verdict ?? "not-computed",
    value: claim?.rhs,
  }));
}

/** The line "< ∞" that follows the last expression of a chain. */
function finiteness(last: Evaluated | undefined): Evaluated {
  const isFiniteValue = typeof last?.value === "number";
  const judged = isFiniteValue ? "holds" : "fails";
  const verdict = last?.verdict === "not-computed" ? last.verdict : judged;
  return { relation: "<", tex: "\\infty", verdict };
}

function conditionNamed(result: Result, name: string): Hypothesis {
  const found = [
    ...result.hypotheses,
    ...(result.asPrinted?.hypotheses ?? []),
    result.conclusion,
  ].find((each) => each?.name === name);
  if (!found) {
    throw new Error(`The proof of ${result.id} cites “${name}”, which its statement does not have`);
  }
  return found;
}

async function linesOf(
  chain: Chain,
  result: Result,
  scenario: Scenario,
  options: WorkOptions,
): Promise<Line[]> {
  const links = chain.from === undefined ? [] : await evaluateLinks(chain, scenario, options);
  const lines: Line[] = links.slice(0, 1).map((start) => ({ ...start, needs: [] }));
  for (const step of chain.steps) {
    const needs = (step.needs ?? []).map((name) => conditionNamed(result, name));
    const grounds = { reason: step.reason, needs };
    if ("says" in step) {
      const { met, witness } = conditionNamed(result, step.judgedBy);
      const compared = await pageSpaceOf(scenario).conclusionValues?.(
        step.judgedBy,
        scenario,
        options,
      );
      lines.push({
        ...grounds,
        tex: step.says,
        verdict: met ? "holds" : "fails",
        witness,
        compared,
      });
    } else {
      lines.push({ ...grounds, ...(links[lines.length] ?? finiteness(links.at(-1))) });
    }
  }
  return lines;
}

/** The proof carried on to the printed statement, and resting only on what that assumes. */
function printedProof(id: string, { hypotheses }: Assertion): Chain[] {
  const { proof, printed } = contentOf(id);
  const isAssumed = (name: string) => hypotheses.some((hypothesis) => hypothesis.name === name);
  return proof.map((chain, index) => {
    const steps =
      index === 0 && printed?.lastStep ? [...chain.steps, printed.lastStep] : chain.steps;
    return {
      ...chain,
      steps: steps.map((step) => ({ ...step, needs: step.needs?.filter(isAssumed) })),
    };
  });
}

/** The proof of a result, corrected or as printed, on a scenario: a chain for each claim. */
export async function checkProof(
  id: string,
  scenario: Scenario,
  { asPrinted = false, ...options }: WorkOptions & { asPrinted?: boolean } = {},
): Promise<CheckedChain[]> {
  const [result] = (await engine.check(scenario, { ...options, results: [id] })).results;
  if (!result) {
    return [];
  }
  const printed = asPrinted ? result.asPrinted : undefined;
  const proof = printed ? printedProof(id, printed) : contentOf(id).proof;
  const statement = printed ?? result;
  return Promise.all(
    proof.map(async (chain, index) => {
      const lines = await linesOf(chain, result, scenario, options);
      return {
        lines,
        isInformation: (await engine.areInformation(expressionsOf(chain))).includes(true),
        firstBreak: lines.findIndex(breaks),
        isTrueAnyway: (statement.claims[index] ?? statement).regardless === "holds",
      };
    }),
  );
}
