import { type BoundReport, type Scenario, type WorkOptions, withDefaults } from "#wasm/index.ts";
import { largestQuickN } from "../editor/controls.ts";
import { engine } from "../engine/client.ts";
import { getAt, setAt } from "../scenario/paths.ts";
import { hasTableByDataset } from "../scenario/reshape.ts";

export type Parameter = "n" | "lambda";

export interface Stop {
  at: number;
  report: BoundReport;
}

const sampleSizes = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 100];
const temperatures = Array.from({ length: 17 }, (_, step) => 10 ** (step / 4 - 2));

/** An algorithm's own λ is the one that moves gen. */
export function pathOf(parameter: Parameter, scenario: Scenario): string {
  if (parameter === "n") {
    return "n";
  }
  return getAt(scenario, "algorithm.lambda") === undefined ? "gibbs.lambda" : "algorithm.lambda";
}

/**
 * All that a sweep depends on, as text, so that dragging the swept parameter computes nothing
 * again. Empty where the parameter cannot change.
 */
export function basisOf(parameter: Parameter, scenario: Scenario): string {
  if (
    parameter === "n" &&
    scenario.space !== "gaussian" &&
    hasTableByDataset(withDefaults(scenario))
  ) {
    return "";
  }
  const { title, notes, focus, ...rest } = scenario;
  const full = rest.space === "gaussian" ? rest : { ...withDefaults(rest), focus: undefined };
  return JSON.stringify(
    setAt({ ...full, gibbs: full.gibbs ?? {} }, pathOf(parameter, scenario), 1),
  );
}

function stopsOf(parameter: Parameter, scenario: Scenario): number[] {
  if (parameter === "lambda") {
    return temperatures;
  }
  const largest = scenario.space === "gaussian" ? Infinity : largestQuickN(withDefaults(scenario));
  return sampleSizes.filter((n) => n <= largest);
}

export async function sweep(
  parameter: Parameter,
  basis: string,
  options: WorkOptions,
): Promise<Stop[]> {
  if (!basis) {
    return [];
  }
  const scenario: Scenario = JSON.parse(basis);
  const values = stopsOf(parameter, scenario);
  const stops: Stop[] = [];
  for (const at of values) {
    const onProgress = (share: number) =>
      options.onProgress?.((stops.length + share) / values.length);
    const moved = setAt(scenario, pathOf(parameter, scenario), at);
    stops.push({
      at,
      report: await engine.checkBounds(moved, { signal: options.signal, onProgress }),
    });
  }
  return stops;
}
