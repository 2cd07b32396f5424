import { type FullRegressionScenario, type HypothesisOutline, inputCount } from "#package";
import { setAt } from "../../base/scenario/paths.ts";
import { lebesgueQ, type NormalAlterations, normalBreakerFor } from "../common/normal/breakers.ts";
import type { Breaker } from "../space.ts";
import { edit } from "./edit.ts";

type Full = FullRegressionScenario;

/** Small enough to leave a good fit, and large enough for any features to have one. */
const penalty = 0.001;

const alterations: NormalAlterations<Full> = {
  noiseless: {
    algorithm: () => ({ kind: "ridge", penalty }),
    words: "outputs the ridge fit exactly, with no noise",
  },
  constant: {
    algorithm: () => ({ kind: "descent", rate: 0.01, steps: 0 }),
    words: "takes no step of descent, and always outputs θ = 0",
  },
  noisy: {
    algorithm: () => ({ kind: "ridge", penalty: 0.05, covariance: 0.01 }),
    words: "outputs a ridge fit plus noise",
  },
  roundMeasure: (_, mean, covariance) => ({ mean, covariance }),
};

/** With more features than inputs, the risk is flat along some direction, and so is the Gibbs density. */
const tooManyFeatures: Breaker<Full> = (scenario) => {
  const features = { kind: "polynomial", degree: inputCount(scenario) };
  const wide = edit(scenario, "features", features, []).scenario as Full;
  const withPenalty = setAt(wide, "algorithm", alterations.noisy.algorithm(wide));
  const change = `There are now ${features.degree + 1} features for ${features.degree} inputs, so a whole line of models fits equally well, and Lebesgue measure gives it infinite mass.`;
  return [
    { scenario: wide, change },
    { scenario: withPenalty, change: `${change} The algorithm ${alterations.noisy.words}.` },
  ].flatMap((example) => [
    example,
    ...lebesgueQ(example.scenario).map((flat) => ({
      ...flat,
      change: `${flat.change} ${example.change}`,
    })),
  ]);
};

const otherLambda: Breaker<Full> = (scenario) => [
  {
    scenario: setAt(
      setAt(scenario, "algorithm.lambda", undefined),
      "gibbs.lambda",
      `4 * (${scenario.gibbs.lambda})`,
    ),
    change: "λ is now four times the Bayes temperature, so the posterior is too wide.",
  },
];

export function breakerFor(hypothesis: HypothesisOutline): Breaker<Full> | undefined {
  const { name, kind, measures } = hypothesis;
  if (kind === "tiltExists" && measures[0]?.isOnModels) {
    return tooManyFeatures;
  }
  return name === "bayesTemperature" ? otherLambda : normalBreakerFor(hypothesis, alterations);
}
