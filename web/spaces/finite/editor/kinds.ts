import type { Algorithm, DataLaw, FullFiniteScenario, Typed } from "#package";
import { uniform } from "#package";
import { reading } from "../../../base/scenario/masses.ts";
import { allDatasets } from "../reshape.ts";

// What the editor offers as kinds of data and algorithm, and where each starts from.

interface Kind<Spec> {
  text: string;
  start(scenario: FullFiniteScenario): Spec;
}

function pointLaw({ data, points }: FullFiniteScenario): Typed[] {
  const known = { iid: "p", markov: "initial" }[data.kind as string];
  return known ? Reflect.get(data, known) : uniform(points.length);
}

function datasetsOf({ points, n }: FullFiniteScenario): number[][] {
  return allDatasets(points.length, reading(n));
}

export const dataKinds: Record<DataLaw["kind"], Kind<DataLaw>> = {
  iid: {
    text: "independent draws (i.i.d.)",
    start: (from) => ({ kind: "iid", p: pointLaw(from) }),
  },
  markov: {
    text: "a Markov chain",
    start: (from) => ({
      kind: "markov",
      initial: pointLaw(from),
      transition: from.points.map(() => pointLaw(from)),
    }),
  },
  mixture: {
    text: "a mixture of i.i.d. sources",
    start: (from) => ({
      kind: "mixture",
      weights: uniform(2),
      components: [pointLaw(from), uniform(from.points.length)],
    }),
  },
  table: {
    text: "a table of datasets",
    start: (from) => ({ kind: "table", p: uniform(datasetsOf(from).length) }),
  },
};

export const algorithmKinds: Record<Algorithm["kind"], Kind<Algorithm>> = {
  gibbs: { text: "Gibbs: favours low risk", start: () => ({ kind: "gibbs" }) },
  erm: { text: "ERM: picks the lowest risk", start: () => ({ kind: "erm" }) },
  memoriser: { text: "memoriser: fits one point", start: () => ({ kind: "memoriser" }) },
  online: {
    text: "online: forgets early points",
    start: () => ({ kind: "online", discount: 0.5 }),
  },
  contrarian: { text: "contrarian: picks the highest risk", start: () => ({ kind: "contrarian" }) },
  constant: {
    text: "constant: ignores the data",
    start: ({ models }) => ({ kind: "constant", p: uniform(models.length) }),
  },
  table: {
    text: "a table, dataset by dataset",
    start: (from) => ({
      kind: "table",
      rows: datasetsOf(from).map(() => uniform(from.models.length)),
    }),
  },
};
