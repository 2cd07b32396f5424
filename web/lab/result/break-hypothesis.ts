import {
  type FullFiniteScenario,
  InputError,
  type Result,
  readNumber,
  type Scenario,
  withDefaults,
} from "#package";
import { engine } from "../../base/engine/client.ts";
import type { Breakage, Breaker } from "../../spaces/finite/breakers/breaker.ts";
import * as learning from "../../spaces/finite/breakers/learning.ts";
import * as measures from "../../spaces/finite/breakers/measures.ts";
import { rowCount } from "../../spaces/finite/size.ts";
import { galleryExample } from "../catalogue/gallery.ts";
import { exampleFor } from "../catalogue/results.ts";

export type { Breakage };

const { holeIn, allMassOnOneCell, places } = measures;

/** The first pattern that matches a hypothesis's name chooses its breaker. */
const breakers: [RegExp, Breaker][] = [
  [/^iid$/, learning.stickyData],
  [/^orderBlind$/, learning.forgetfulLearner],
  [/^(equivalent_W_PTheta|continuous_PTheta_W)$/, learning.noiselessLearner],
  [/^(lawContinuous|likelihoodEquivalent)$/, learning.noiselessLearner],
  [/^(gibbsAlgorithm|zeroRemainder14)$/, learning.otherThanGibbs],
  [/tiltExists_Gibbs/, learning.hopelessPoint],
  [/tiltExists_Worst/, learning.infiniteLoss],
  [/^fixedReference_Q$/, measures.dataDependentQ],
  [/^fixedReference_PS$/, measures.modelDependentPS],
  [/(continuous|equivalent)_\w+_Q$/, holeIn(places.Q)],
  [/(continuous|equivalent)_\w+_PS$/, holeIn(places.PS)],
  [/^atDataset_continuous_P2_P1$/, holeIn(places.modelP1)],
  [/^atDataset_continuous_P1_P2$/, holeIn(places.modelP2)],
  [/^atModel_continuous_P2_P1$/, holeIn(places.pointP1)],
  [/^atModel_continuous_P1_P2$/, holeIn(places.pointP2)],
  [/probabilityReference$/, measures.unnormalisedQ],
  [/^properMixture$/, measures.improperMixture],
  [/^withinBudget$/, allMassOnOneCell(places.modelP1)],
  [/^withinRisk$/, measures.rivalAtReference],
  [/^withinNeighbourhood$/, allMassOnOneCell(places.pointP1)],
  [/^zeroRemainder29$/, measures.otherBeta],
];

const gaussianBreakers: [RegExp, Breaker<Scenario>][] = [
  [/tiltExists_Worst/, measures.smallBeta],
  [/^fixedReference_Q$/, measures.dataDependentQ],
  [/^fixedReference_PS$/, measures.modelDependentPS],
];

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

/** Why no example can violate a hypothesis, if none can. */
export function whyUnbreakable(hypothesisName: string, resultId?: string): string | undefined {
  return resultId === "corollary-41" && hypothesisName.includes("tiltExists")
    ? "With the squared loss, this Gibbs measure is a Gaussian at every λ."
    : undefined;
}

function breakerFor<Start>(name: string, table: [RegExp, Breaker<Start>][]) {
  return table.find(([pattern]) => pattern.test(name))?.[1];
}

export function canBreak(resultId: string, hypothesisName: string): boolean {
  const isServed =
    otherSpaces.has(hypothesisName) || breakerFor(hypothesisName, breakers) !== undefined;
  return isServed && !whyUnbreakable(hypothesisName, resultId);
}

/** Whether a handful of examples of this size can be tried within one click. */
function isQuick(scenario: FullFiniteScenario): boolean {
  return rowCount(scenario, readNumber(scenario.n)) * scenario.models.length <= 100_000;
}

/** A proposal, or the reader's own example, may be bad input. That only rules it out. */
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
  if (scenario.space !== "gaussian" && !isQuick(withDefaults(scenario))) {
    return undefined;
  }
  return (await engine.check(scenario, { results: [id] })).results[0];
}

/** The nearest proposal on which the statement goes wrong, or else the nearest that violates it. */
async function breakFrom(id: string, name: string, start: Scenario): Promise<Breakage | undefined> {
  const proposals =
    start.space === "gaussian"
      ? breakerFor(name, gaussianBreakers)?.(start)
      : breakerFor(name, breakers)?.(withDefaults(start));
  let harmless: Breakage | undefined;
  for (const proposal of proposals ?? []) {
    const found = await unlessRefused(() => resultOn(proposal.scenario, id));
    // A few hypotheses belong to the printed form alone.
    const result = [found, found?.asPrinted].find((form) =>
      form?.hypotheses.some((hypothesis) => hypothesis.name === name),
    );
    if (result?.hypotheses.some((hypothesis) => hypothesis.name === name && !hypothesis.met)) {
      if (result.regardless !== "holds") {
        return proposal;
      }
      harmless ??= proposal;
    }
  }
  return harmless;
}

/**
 * An example near `scenario` that violates one hypothesis of a result. Where the scenario does not
 * lend itself to that, the result's default example is altered instead.
 */
export async function breakHypothesis(
  resultId: string,
  hypothesisName: string,
  scenario: Scenario,
): Promise<Breakage | undefined> {
  if (!canBreak(resultId, hypothesisName)) {
    return undefined;
  }
  const otherSpace = otherSpaces.get(hypothesisName);
  if (otherSpace) {
    return { scenario: galleryExample(otherSpace.example), change: otherSpace.change };
  }
  const nearby = await unlessRefused(() => breakFrom(resultId, hypothesisName, scenario));
  if (nearby) {
    return nearby;
  }
  const fallback = await breakFrom(resultId, hypothesisName, exampleFor(resultId));
  return (
    fallback && {
      ...fallback,
      change: `This starts again from the default example. ${fallback.change}`,
    }
  );
}
