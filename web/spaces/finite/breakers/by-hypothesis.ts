import { dataDependentQ, modelDependentPS } from "../../common/breakers.ts";
import type { FiniteBreaker } from "./helpers.ts";
import * as learning from "./learning.ts";
import * as measures from "./measures.ts";

const { zeroMassIn, allMassOnOneCell, measureFields } = measures;

/** The first pattern that matches a hypothesis's name chooses its breaker. */
const breakers: [RegExp, FiniteBreaker][] = [
  [/^iid$/, learning.markovData],
  [/^orderBlind$/, learning.onlineLearner],
  [/^(equivalent_W_PTheta|continuous_PTheta_W)$/, learning.noiselessLearner],
  [/^(lawContinuous|likelihoodEquivalent)$/, learning.noiselessLearner],
  [/^(gibbsAlgorithm|zeroRemainder14)$/, learning.otherThanGibbs],
  [/tiltExists_Gibbs/, learning.infiniteLossForEveryModel],
  [/tiltExists_Worst/, learning.infiniteLossForFocusModel],
  [/^fixedReference_Q$/, dataDependentQ],
  [/^fixedReference_PS$/, modelDependentPS],
  [/(continuous|equivalent)_\w+_Q$/, zeroMassIn(measureFields.Q)],
  [/(continuous|equivalent)_\w+_PS$/, zeroMassIn(measureFields.PS)],
  [/^atDataset_continuous_P2_P1$/, zeroMassIn(measureFields.modelP1)],
  [/^atDataset_continuous_P1_P2$/, zeroMassIn(measureFields.modelP2)],
  [/^atModel_continuous_P2_P1$/, zeroMassIn(measureFields.pointP1)],
  [/^atModel_continuous_P1_P2$/, zeroMassIn(measureFields.pointP2)],
  [/probabilityReference$/, measures.unnormalisedQ],
  [/^properMixture$/, measures.improperMixture],
  [/^withinBudget$/, allMassOnOneCell(measureFields.modelP1)],
  [/^withinRisk$/, measures.rivalAtReference],
  [/^withinNeighbourhood$/, allMassOnOneCell(measureFields.pointP1)],
  [/^zeroRemainder29$/, measures.otherBeta],
];

export function breakerFor(name: string): FiniteBreaker | undefined {
  return breakers.find(([pattern]) => pattern.test(name))?.[1];
}
