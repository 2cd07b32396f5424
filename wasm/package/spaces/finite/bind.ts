import { finiteAlgorithms, finiteDefaults } from "#core/facts.js";
import type * as Bound from "#core/module.js";
import { type Core, checked } from "../../core.ts";
import {
  largestCount,
  readNumber,
  readNumbers,
  readTable,
  readWholeCell,
  type Typed,
} from "../../expressions/number.ts";
import { outlineAmong, readAlgorithmFields } from "../../scenario/algorithms.ts";
import { bindGibbs, bindWorstCase } from "../../scenario/theorem-parameters.ts";
import { InputError } from "../../support/errors.ts";
import { type FullFiniteScenario, withDefaults } from "./defaults.ts";
import type { DataLaw, FiniteScenario } from "./scenario.ts";

function readCount(typed: Typed, path: string, least: number): number {
  const count = readWholeCell(typed, path, least);
  if (count > largestCount) {
    const remedy = path === "n" ? ". The Gaussian space takes any n" : "";
    throw new InputError(path, `is ${count}, but must be at most ${largestCount}${remedy}`);
  }
  return count;
}

function bindData(data: DataLaw): Bound.DataSpec {
  return {
    kind: data.kind,
    p: "p" in data ? readNumbers(data.p, "data.p") : [],
    initial: "initial" in data ? readNumbers(data.initial, "data.initial") : [],
    transition: "transition" in data ? readTable(data.transition, "data.transition") : [],
    weights: "weights" in data ? readNumbers(data.weights, "data.weights") : [],
    components: "components" in data ? readTable(data.components, "data.components") : [],
  };
}

function bindAlgorithm({ algorithm }: FiniteScenario, gibbs: Bound.GibbsSpec): Bound.AlgorithmSpec {
  const { reference, lambda } = gibbs;
  const spec = { ...finiteDefaults.algorithm, kind: algorithm.kind, reference, lambda };
  const stated = readAlgorithmFields(finiteAlgorithms, algorithm, readNumbers);
  // A number for which the core's struct has no member travels in `parameters`.
  const parameters = outlineAmong(finiteAlgorithms, algorithm)
    .fields.filter(({ name }) => !(name in spec))
    .map(({ name, start }) => Number(stated[name] ?? start));
  return { ...spec, ...stated, parameters };
}

function bindFocus({ focus }: FullFiniteScenario): Bound.FocusSpec {
  return {
    dataset: (focus.dataset ?? []).map((point, at) => readCount(point, `focus.dataset[${at}]`, 0)),
    model: readCount(focus.model, "focus.model", 0),
    alpha: readNumber(focus.alpha, "focus.alpha"),
    modelMeasures: readTable(focus.modelMeasures, "focus.modelMeasures"),
    pointMeasures: readTable(focus.pointMeasures, "focus.pointMeasures"),
  };
}

/** Reads the numbers of a scenario whose shape has been checked. The core judges their values. */
export function bindFinite(core: Core, scenario: FiniteScenario): Bound.FiniteScenario {
  const pointCount = (scenario.points ?? scenario.loss).length;
  const modelCount = (scenario.models ?? scenario.loss[0] ?? []).length;
  checked(core, core.requireTableSize(pointCount, modelCount));

  const full = withDefaults(scenario);
  const gibbs = bindGibbs(full.gibbs, readNumbers);
  return {
    points: full.points,
    models: full.models,
    loss: readTable(full.loss, "loss"),
    n: readCount(full.n, "n", 1),
    data: bindData(full.data),
    algorithm: bindAlgorithm(full, gibbs),
    gibbs,
    worstCase: bindWorstCase(full.worstCase, readNumbers),
    focus: bindFocus(full),
  };
}
