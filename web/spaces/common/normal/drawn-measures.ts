import type { GaussianMeasure, GaussianQuery, Scenario } from "#package";
import type { Stroke } from "../../../base/charts/chart.ts";
import type { Subject } from "../../../base/figure/figure.ts";
import { seriesColour } from "../../../base/text/terms.ts";

// Which measures a result is about, how each is drawn, and which field of the scenario it is.

const shared = ["P1", "P2", "Mix", "Flat"];
const sources = {
  atDataset: ["Q", "PTheta", "W", ...shared],
  atModel: ["PS", "PZ", "V", ...shared],
};

const impliedWords: Record<string, string[]> = {
  pointMutual: ["V", "PZ"],
  pointLautum: ["V", "PZ"],
  samePositions: ["V", "PZ"],
  mutual: ["W", "PTheta"],
  lautum: ["W", "PTheta"],
  trainRisk: ["W", "PTheta"],
  ratiosAgree: ["W", "PTheta"],
  reciprocalsAgree: ["W", "PTheta"],
};

export function isWorstCase(name: string): boolean {
  return name.startsWith("Worst");
}

function isTilt(name: string): boolean {
  return name.startsWith("Gibbs") || isWorstCase(name);
}

/** The result's measures at the focus, and the references of its tilts. Tilts come last. */
export function queryFor({ result }: Subject): GaussianQuery {
  const terms = result.claims.flatMap((claim) => [...claim.leftTerms, ...claim.terms]);
  const words = [...terms, ...(result.conclusion ? [result.conclusion] : [])]
    .flatMap(({ name }) => name.split("_"))
    .flatMap((word) => impliedWords[word] ?? [word]);
  const isOnPoints = words.some((word) => /^(atModel|V|PZ|PS|Worst.*)$/.test(word));
  const scope = isOnPoints ? "atModel" : "atDataset";
  const tilts = [...new Set(words.filter(isTilt))];
  const references = tilts.map((name) => name.replace(/^(Gibbs|Worst)/, "") || sources[scope][0]);
  const plain = sources[scope].filter((name) => [...words, ...references].includes(name));
  return { scope, measures: [...plain, ...tilts] };
}

const paletteIndices: Record<string, number> = {
  W: 0,
  V: 0,
  PTheta: 2,
  PZ: 2,
  P1: 3,
  P2: 4,
  Mix: 5,
};

export function strokeOf({ name }: GaussianMeasure, all: readonly GaussianMeasure[]): Stroke {
  if (isTilt(name)) {
    const isFirst = all.find((measure) => isTilt(measure.name))?.name === name;
    return { colour: seriesColour(isFirst ? 1 : 5), width: 4, isDashed: !isFirst };
  }
  const index = paletteIndices[name];
  return index === undefined
    ? { colour: "var(--muted)", isDashed: true }
    : { colour: seriesColour(index) };
}

/** The field that a measure is read from. A measure that is computed has none. */
export function pathOf(name: string, isOnModels: boolean, scenario: Scenario): string | undefined {
  const pair = isOnModels ? "focus.modelMeasures" : "focus.pointMeasures";
  const paths: Record<string, string | undefined> = {
    Q: scenario.gibbs?.dependsOnData ? undefined : "gibbs.reference",
    PS: scenario.worstCase?.dependsOnModel ? undefined : "worstCase.reference",
    PZ: "data",
    P1: `${pair}[0]`,
    P2: `${pair}[1]`,
  };
  return paths[name];
}
