import type { HypothesisOutline } from "#package";
import { dependentReference, improperMixture, otherBeta } from "../../common/breakers.ts";
import type { FiniteBreaker } from "./helpers.ts";
import * as learning from "./learning.ts";
import * as measures from "./measures.ts";

const { zeroMassIn, allMassOnOneCell, measureFields } = measures;

/** For the hypotheses that are about no particular measure. */
const byName: Record<string, FiniteBreaker> = {
  iid: learning.markovData,
  orderBlind: learning.onlineLearner,
  lawContinuous: learning.noiselessLearner,
  likelihoodEquivalent: learning.noiselessLearner,
  gibbsAlgorithm: learning.otherThanGibbs,
  zeroRemainder14: learning.otherThanGibbs,
  zeroRemainder29: otherBeta,
  properMixture: improperMixture,
  withinBudget: allMassOnOneCell(measureFields.modelP1),
  withinRisk: measures.rivalAtReference,
  withinNeighbourhood: allMassOnOneCell(measureFields.pointP1),
};

/** A ≪ B fails once B has no mass on a cell where A has some. */
function continuityBreaker({ measures: [, second], scope }: HypothesisOutline): FiniteBreaker {
  const { Q, PS, modelP1, modelP2, pointP1, pointP2 } = measureFields;
  const [P1, P2] = scope === "atDataset" ? [modelP1, modelP2] : [pointP1, pointP2];
  const field = { Q, PS, P1, P2 }[second?.name ?? ""];
  // The algorithm's own laws have no field, and lose mass only when the algorithm changes.
  return field ? zeroMassIn(field) : learning.noiselessLearner;
}

export function breakerFor(hypothesis: HypothesisOutline): FiniteBreaker | undefined {
  switch (hypothesis.kind) {
    case "continuous":
    case "equivalent":
      return continuityBreaker(hypothesis);
    case "tiltExists":
      return hypothesis.measures[0]?.isOnModels
        ? learning.infiniteLossForEveryModel
        : learning.infiniteLossForFocusModel;
    case "fixedReference":
      return dependentReference(hypothesis.measures[0]);
    case "probabilityReference":
      return measures.unnormalisedQ;
    default:
      return byName[hypothesis.name];
  }
}
