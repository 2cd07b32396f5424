// The algorithms and defaults of the core.

const reference = {
  name: "reference",
  shape: "reference",
  label: "the algorithm's own Q",
  title: "The algorithm's own Q",
  min: 0,
  max: 1,
  isOptional: true,
  start: 0,
} as const;
const lambda = {
  name: "lambda",
  shape: "temperature",
  label: "the algorithm's own λ",
  title: "The algorithm's own λ",
  min: 0,
  max: 1,
  isOptional: true,
  start: 0,
} as const;
const noise = {
  name: "noise",
  shape: "share",
  label: "the noise ε",
  title: "Noise ε: chance of a random model",
  min: 0,
  max: 1,
  isOptional: true,
  start: 0,
} as const;
const usual = {
  ignoresOrder: true,
  hasTemperature: false,
  isDeterministic: false,
  isTiedToN: false,
} as const;
const gibbs = {
  ...usual,
  kind: "gibbs",
  description:
    "The algorithm is the Gibbs algorithm with reference {reference} and temperature {lambda}.",
  hasTemperature: true,
} as const;

export const finiteAlgorithms = [
  { ...gibbs, title: "Gibbs: favours low risk", fields: [reference, lambda, noise] },
  {
    ...usual,
    kind: "erm",
    title: "ERM: picks the lowest risk",
    description: "The algorithm outputs a model of least empirical risk, and splits ties evenly.",
    fields: [noise],
    isDeterministic: true,
  },
  {
    ...usual,
    kind: "memoriser",
    title: "memoriser: fits one point",
    description:
      "The algorithm recalls one training point at random, and outputs the best model for that point.",
    fields: [noise],
  },
  {
    ...usual,
    kind: "online",
    title: "online: forgets early points",
    description:
      "The algorithm is the Gibbs rule with reference {reference} and temperature {lambda}, on an average loss in which each point counts {discount} times as much as the next.",
    fields: [
      reference,
      lambda,
      {
        name: "discount",
        shape: "share",
        label: "the weight of a point against the next",
        title: "Weight of a point, against the next",
        min: 0,
        max: 1,
        isOptional: false,
        start: 0.5,
      },
      noise,
    ],
    ignoresOrder: false,
    hasTemperature: true,
  },
  {
    ...usual,
    kind: "contrarian",
    title: "contrarian: picks the highest risk",
    description:
      "The algorithm outputs a model of greatest empirical risk, and splits ties evenly.",
    fields: [noise],
    isDeterministic: true,
  },
  {
    ...usual,
    kind: "constant",
    title: "constant: ignores the data",
    description: "The algorithm ignores its data.",
    fields: [
      {
        name: "p",
        shape: "modelLaw",
        label: "the law of the output",
        title: "Law of the output",
        min: 0,
        max: 1,
        isOptional: false,
        start: 0,
      },
      noise,
    ],
  },
  {
    ...usual,
    kind: "table",
    title: "a table, dataset by dataset",
    description: "",
    fields: [
      {
        name: "rows",
        shape: "lawByDataset",
        label: "the law of the output",
        title: "Law of the output",
        min: 0,
        max: 1,
        isOptional: false,
        start: 0,
      },
      noise,
    ],
    ignoresOrder: false,
    isTiedToN: true,
  },
] as const;

export const gaussianAlgorithms = [
  { ...gibbs, title: "Gibbs", fields: [reference, lambda] },
  {
    ...usual,
    kind: "shrinkage",
    title: "gain · mean + offset + noise",
    description:
      "The algorithm outputs {gain} times the sample mean, plus noise from N({offset}, {covariance}).",
    fields: [
      {
        name: "gain",
        shape: "number",
        label: "the gain on the sample mean",
        title: "Gain on the sample mean",
        min: -1,
        max: 2,
        isOptional: false,
        start: 1,
      },
      {
        name: "offset",
        shape: "vector",
        label: "the offset",
        title: "Offset",
        min: -3,
        max: 3,
        isOptional: false,
        start: 0,
      },
      {
        name: "covariance",
        shape: "covariance",
        label: "the covariance of the noise",
        title: "Covariance of the noise",
        min: 0,
        max: 2,
        isOptional: false,
        start: 0.25,
      },
    ],
  },
] as const;

export const finiteDefaults = { lambda: 1, beta: 1, alpha: 0.5, model: 0, discount: 1, noise: 0 };
export const gaussianDefaults = { lambda: 1, beta: 4, alpha: 0.5, gain: 1, largestDimension: 10 };
