import { valuesOf } from "../checking/ask.ts";
import { isNoise, sizeOf } from "../checking/noise.ts";
import { type Core, loadCore, type WorkOptions } from "../core.ts";
import { compileFormula } from "../expressions/compile.ts";
import { readScenario } from "../scenario/read.ts";
import type { Scenario } from "../spaces/registry.ts";
import { spaceOf } from "../spaces/registry.ts";
import { InputError } from "../support/errors.ts";
import {
  currentValue,
  type Parameter,
  sampleSizes,
  temperatures,
  withAlgorithmFollowing,
  withQuickN,
  withValue,
} from "./sweep-plan.ts";

export type SweepParameter = Parameter;

export interface SweepQuery {
  parameter: Parameter;
  expressions: string[];
  /** Whether a Gibbs algorithm takes each λ of the sweep. Otherwise it keeps the one that it has. */
  movesAlgorithm?: boolean;
}

export interface Sweep {
  /** The parameter's value in the scenario. */
  current: number;
  /** Empty for a sweep over n of a scenario whose tables fix n. */
  grid: number[];
  /** For each expression, its values over the grid. */
  series: number[][];
  /** The smaller n at which a temperature was swept, if the scenario's own would be slow. */
  reducedN?: number;
  /** Whether a sweep over n stops early, because larger ones would be slow. */
  isCutShort?: boolean;
}

type Plan = Omit<Sweep, "current" | "series"> & { base: Scenario };

function planOf(core: Core, scenario: Scenario, query: SweepQuery): Plan {
  const { parameter, movesAlgorithm = false } = query;
  if (parameter === "n") {
    if (spaceOf(scenario).isTiedToN(scenario)) {
      return { base: scenario, grid: [], isCutShort: false };
    }
    const { wanted, kept } = sampleSizes(core, scenario);
    return { base: scenario, grid: kept, isCutShort: kept.length < wanted.length };
  }
  const small = withQuickN(core, scenario);
  return {
    base: withAlgorithmFollowing(small, parameter === "lambda" && movesAlgorithm),
    grid: temperatures(currentValue(scenario, parameter), spaceOf(scenario).work(core, small)),
    ...(small !== scenario && { reducedN: currentValue(small, "n") }),
  };
}

/** Lets a message that cancels the sweep arrive, however quick each of its points is. */
function letMessagesThrough(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** A Gibbs algorithm may have no output for some dataset of another size. The curve skips it. */
function skipIfNoOutput(error: unknown): [] {
  if (error instanceof InputError && error.path === "algorithm") {
    return [];
  }
  throw error;
}

async function seriesOf(
  points: Scenario[],
  expressions: string[],
  { signal, onProgress }: WorkOptions,
): Promise<number[][]> {
  // A quick sweep neither pauses nor shows progress, so that it keeps up with a drag.
  const quickMilliseconds = 150;
  const core = await loadCore();
  const swept = expressions.map((text) => compileFormula(core, text));
  const sizes = swept.map((formula) => ({ ...formula, left: sizeOf(core, formula.left) }));
  const formulas = [...swept, ...sizes];
  const series: number[][] = expressions.map(() => []);
  let pausedAt = performance.now();
  for (const [index, point] of points.entries()) {
    const found = await valuesOf(point, formulas, { signal }).catch(skipIfNoOutput);
    for (const [place, values] of series.entries()) {
      const { left = Number.NaN, tolerance = 0 } = found[place] ?? {};
      const size = found[swept.length + place]?.left ?? 0;
      values.push(isNoise(left, tolerance, size) ? 0 : left);
    }
    if (performance.now() - pausedAt > quickMilliseconds) {
      onProgress?.((index + 1) / points.length);
      await letMessagesThrough();
      pausedAt = performance.now();
    }
  }
  return series;
}

/** Dragging the swept parameter asks for the same curves again and again. */
let latest: { key: string; series: number[][] } | undefined;

/** Evaluates expressions over a range of λ, β or n, with as many points as stay quick. */
export async function sweep(
  input: Scenario,
  query: SweepQuery,
  options: WorkOptions = {},
): Promise<Sweep> {
  const { parameter, expressions } = query;
  const scenario = readScenario(input);
  const { base, ...plan } = planOf(await loadCore(), scenario, query);
  const points = plan.grid.map((value) => withValue(base, parameter, value));
  const key = JSON.stringify([points[0], plan.grid, query]);
  const series = latest?.key === key ? latest.series : await seriesOf(points, expressions, options);
  latest = { key, series };
  return { ...plan, current: currentValue(scenario, parameter), series };
}
