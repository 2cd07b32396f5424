import { type FullGaussianScenario, roundGaussian } from "#package";
import type { NormalAlterations } from "../common/normal/breakers.ts";

function shrinkage(gain: number, variance: number) {
  return ({ data }: FullGaussianScenario) => {
    const { mean: offset, covariance } = roundGaussian(data.mean.length, 0, variance);
    return { kind: "shrinkage" as const, gain, offset, covariance };
  };
}

export const alterations: NormalAlterations<FullGaussianScenario> = {
  noiseless: { algorithm: shrinkage(1, 0), words: "outputs the exact mean of its points" },
  constant: { algorithm: shrinkage(0, 0), words: "ignores its points, and always outputs 0" },
  noisy: {
    algorithm: shrinkage(1.2, 0.25),
    words: "outputs 1.2 times the mean of its points, plus noise",
  },
  roundMeasure: ({ data }, mean, variance) => roundGaussian(data.mean.length, mean, variance),
};
