// The one list of the spaces. To add one, write its folder and name it here.

import type { Typed } from "../expressions/number.ts";
import { type AlgorithmOutline, outlineAmong } from "../scenario/algorithms.ts";
import type { FullFiniteScenario } from "./finite/defaults.ts";
import type { FiniteScenario } from "./finite/scenario.ts";
import { finiteSpace } from "./finite/space.ts";
import type { FullGaussianScenario } from "./gaussian/defaults.ts";
import type { GaussianScenario } from "./gaussian/scenario.ts";
import { gaussianSpace } from "./gaussian/space.ts";
import type { FullRegressionScenario } from "./regression/defaults.ts";
import type { RegressionScenario } from "./regression/scenario.ts";
import { regressionSpace } from "./regression/space.ts";
import type { Space } from "./space.ts";

export type Scenario = FiniteScenario | GaussianScenario | RegressionScenario;
export type FullScenario = FullFiniteScenario | FullGaussianScenario | FullRegressionScenario;
export type SpaceName = NonNullable<Scenario["space"]>;

export const spaces: readonly Space[] = [finiteSpace, gaussianSpace, regressionSpace];

/** The space of a scenario that names none. */
export const defaultSpace: Space = finiteSpace;

/** Reads the `space` field of unchecked input, in any letter case. */
export function spaceNamed(name: unknown): Space | undefined {
  if (name === undefined || name === null) {
    return defaultSpace;
  }
  const plain = typeof name === "string" && name.trim().toLowerCase();
  return spaces.find((space) => space.name === plain);
}

export function spaceOf(scenario: Pick<Scenario, "space">): Space {
  return spaceNamed(scenario.space) ?? defaultSpace;
}

/** The declaration of the scenario's algorithm. */
export function algorithmOf(scenario: Scenario): AlgorithmOutline {
  return outlineAmong(spaceOf(scenario).algorithms, scenario.algorithm);
}

type GibbsRule<Own extends Scenario> = {
  kind: Own["algorithm"]["kind"];
  reference?: NonNullable<Own["gibbs"]>["reference"];
  lambda?: Typed;
};

/** The scenario's algorithm, if it has a temperature. What it leaves out is the theorems'. */
export function gibbsRuleOf<Own extends Scenario>(scenario: Own): GibbsRule<Own> | undefined {
  return algorithmOf(scenario).hasTemperature ? (scenario.algorithm as GibbsRule<Own>) : undefined;
}
