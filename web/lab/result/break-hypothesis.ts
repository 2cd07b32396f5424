import { type HypothesisOutline, InputError, type Result, type Scenario, spaceOf } from "#package";
import { engine } from "../../base/engine/client.ts";
import { pageSpaceOf, pageSpaces } from "../../spaces/registry.ts";
import type { BrokenExample } from "../../spaces/space.ts";
import { galleryExample } from "../catalogue/gallery.ts";
import { exampleFor } from "../catalogue/results.ts";

const sampleMean = {
  example: "gaussian-sample-mean",
  change:
    "With finitely many models and datasets this cannot fail, so the learner now outputs the exact mean of Gaussian points: any one value of it has probability zero.",
};

/** These hypotheses hold throughout one kind of space, and only an example of the other will do. */
const otherSpaces = new Map([
  ["finiteSpace", { example: "gaussian-lebesgue", change: "The models now fill the real line." }],
  ["continuousSpace", { example: "three-models", change: "There are now just three models." }],
  ["continuous_W_PTheta", sampleMean],
  ["likelihoodContinuous", sampleMean],
]);

/** Why no example like this one can violate a hypothesis, if none can. */
export function whyUnbreakable(
  resultId: string,
  hypothesis: HypothesisOutline,
  scenario = exampleFor(resultId),
): string | undefined {
  if (hypothesis.kind === "regressionSpace") {
    return "Outside regression there are no degrees of freedom to count.";
  }
  const hasBreaker = pageSpaceOf(scenario).breakerFor(hypothesis) !== undefined;
  return resultId === "corollary-41" && hypothesis.kind === "tiltExists" && !hasBreaker
    ? "With the squared loss, this Gibbs measure is a Gaussian at every λ."
    : undefined;
}

export function canBreak(
  resultId: string,
  hypothesis: HypothesisOutline,
  scenario?: Scenario,
): boolean {
  const isServed =
    otherSpaces.has(hypothesis.name) || pageSpaces.some((space) => space.breakerFor(hypothesis));
  return isServed && !whyUnbreakable(resultId, hypothesis, scenario);
}

/** A proposal, or the reader's own example, may be invalid. It is then skipped, with no message. */
async function unlessRefused<Found>(work: () => Promise<Found>): Promise<Found | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) {
      return undefined;
    }
    throw error;
  }
}

async function resultOn(scenario: Scenario, id: string): Promise<Result | undefined> {
  if (!pageSpaceOf(scenario).isQuickToCheck(scenario)) {
    return undefined;
  }
  return (await engine.check(scenario, { results: [id] })).results[0];
}

/** The nearest proposal on which the statement goes wrong, or else the nearest that violates it. */
async function breakFrom(
  id: string,
  hypothesis: HypothesisOutline,
  start: Scenario,
): Promise<BrokenExample | undefined> {
  const proposals = pageSpaceOf(start).breakerFor(hypothesis)?.(spaceOf(start).withDefaults(start));
  const isThisOne = ({ name }: { name: string }) => name === hypothesis.name;
  let onlyViolating: BrokenExample | undefined;
  for (const proposal of proposals ?? []) {
    const found = await unlessRefused(() => resultOn(proposal.scenario, id));
    // A few hypotheses belong to the printed form alone.
    const result = [found, found?.asPrinted].find((form) => form?.hypotheses.some(isThisOne));
    if (result?.hypotheses.some((each) => isThisOne(each) && !each.met)) {
      if (result.regardless !== "holds") {
        return proposal;
      }
      onlyViolating ??= proposal;
    }
  }
  return onlyViolating;
}

/**
 * An example near `scenario` that violates one hypothesis of a result. Where the scenario does not
 * lend itself to that, the result's default example is altered instead.
 */
export async function breakHypothesis(
  resultId: string,
  hypothesis: HypothesisOutline,
  scenario: Scenario,
): Promise<BrokenExample | undefined> {
  if (!canBreak(resultId, hypothesis, scenario)) {
    return undefined;
  }
  const nearby = await unlessRefused(() => breakFrom(resultId, hypothesis, scenario));
  if (nearby) {
    return nearby;
  }
  const otherSpace = otherSpaces.get(hypothesis.name);
  if (otherSpace) {
    return { scenario: galleryExample(otherSpace.example), change: otherSpace.change };
  }
  const fallback = await breakFrom(resultId, hypothesis, exampleFor(resultId));
  return (
    fallback && {
      ...fallback,
      change: `This starts again from the default example. ${fallback.change}`,
    }
  );
}
