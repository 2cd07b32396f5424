import { readNumber, type Typed } from "../expressions/number.ts";
import type { Algorithm, Gaussian, GaussianScenario } from "../scenario/types.ts";
import { type FullFiniteScenario, withDefaults } from "../spaces/finite/defaults.ts";
import { InputError } from "../support/errors.ts";
import { type Draft, partOf, type Setting } from "./setting.ts";
import { literal } from "./text.ts";
import type { ExerciseBlock, RichText } from "./types.ts";

// A scenario as the tables and sentences that a student needs.

type IsShown = (path: string) => boolean;
type Row = [heading: RichText, cells: Typed[]];

const largestTable = 600;

function table(caption: RichText, columns: string[], rows: (Row | false)[]): ExerciseBlock[] {
  const kept = rows.filter((row) => row !== false);
  if (kept.length * columns.length > largestTable) {
    throw new InputError(
      "scenario",
      `has a table of over ${largestTable} cells: list its field in hide`,
    );
  }
  const cells = kept.map(([heading, row]) => [
    heading,
    ...row.map((cell) => literal(cell).replace(/^inf$/, "∞")),
  ]);
  return kept.length > 0
    ? [{ type: "table", caption, head: ["", ...columns.map(literal)], rows: cells }]
    : [];
}

function tuple(items: Typed[]): RichText {
  return `(${items.map(literal).join(", ")})`;
}

function paragraph(sentences: (RichText | false | undefined)[]): ExerciseBlock[] {
  const text = sentences.filter(Boolean).join(" ");
  return text ? [{ type: "text", text }] : [];
}

/** The datasets in lexicographic order. */
function datasetLabel({ points, n }: FullFiniteScenario, rank: number): string {
  const size = readNumber(n);
  const labels = Array.from({ length: size }, (_, position) => {
    return points[Math.floor(rank / points.length ** (size - 1 - position)) % points.length];
  });
  return literal(size === 1 ? labels.join() : `(${labels.join(", ")})`);
}

function algorithmSentence(algorithm: Algorithm): RichText {
  const { kind } = algorithm;
  const own = kind === "gibbs" || kind === "online" ? algorithm : undefined;
  const reference = own?.reference ? tuple(own.reference) : "$Q$";
  const parameters = `reference ${reference} and temperature ${literal(own?.lambda ?? "λ")}`;
  const discount = kind === "online" ? literal(algorithm.discount) : "";
  const sentence = {
    gibbs: `The algorithm is the Gibbs algorithm with ${parameters}.`,
    online: `The algorithm is the Gibbs rule with ${parameters}, on an average loss in which each point counts ${discount} times as much as the next.`,
    erm: "The algorithm outputs a model of least empirical risk, and splits ties evenly.",
    contrarian: "The algorithm outputs a model of greatest empirical risk, and splits ties evenly.",
    memoriser:
      "The algorithm recalls one training point at random, and outputs the best model for that point.",
    constant: "The algorithm ignores its data.",
    table: "",
  }[kind];
  const noise = `With probability ${literal(algorithm.noise ?? 0)}, its output is replaced by a uniformly random model.`;
  return algorithm.noise ? `${sentence} ${noise}`.trim() : sentence;
}

const dataSentences = {
  iid: "The points are drawn independently from $P_Z$.",
  markov: "The points form a Markov chain.",
  mixture:
    "One law is drawn by its weight, and then all the points are drawn independently from it.",
  table: "",
};

function dataRows({ data, points }: FullFiniteScenario): Row[] {
  switch (data.kind) {
    case "iid":
      return [["$P_Z$", data.p]];
    case "markov":
      return [
        ["first point", data.initial],
        ...data.transition.map((row, index): Row => [`after ${literal(points[index] ?? "")}`, row]),
      ];
    case "mixture":
      return data.components.map((row, index) => [
        `weight ${literal(data.weights[index] ?? "")}`,
        row,
      ]);
    case "table":
      return [];
  }
}

function parameterSentences({ n, gibbs, worstCase, focus }: Setting["scenario"], isShown: IsShown) {
  const parameters = [
    isShown("gibbs.lambda") && `λ = ${literal(gibbs?.lambda ?? 1)}`,
    isShown("worstCase.beta") && `β = ${literal(worstCase?.beta ?? 1)}`,
    isShown("focus.alpha") && `α = ${literal(focus?.alpha ?? 0.5)}`,
  ].filter(Boolean);
  return [
    gibbs?.dependsOnData &&
      "The theorems' reference depends on the data: it is $P_{\\Theta|\\mathbf{z}}$.",
    worstCase?.dependsOnModel &&
      "The theorems' reference depends on the model: it is $P_{Z|\\theta}$.",
    parameters.length > 0 && `Take ${parameters.join(" and ")}.`,
    isShown("n") && `A dataset has $n$ = ${literal(n)} point${readNumber(n) === 1 ? "" : "s"}.`,
  ];
}

function finiteGivens(
  scenario: FullFiniteScenario,
  isShown: IsShown,
  draft: Draft,
): ExerciseBlock[] {
  const { points, models, loss, data, algorithm, gibbs, worstCase, focus } = scenario;
  const measures = (name: "modelMeasures" | "pointMeasures"): Row[] => {
    const stated = partOf(draft, `focus.${name}`);
    const count = Array.isArray(stated) ? stated.length : 2;
    const rows = focus[name].slice(0, isShown(`focus.${name}`) ? count : 0);
    return rows.map((row, index) => [`$P_${index + 1}$`, row]);
  };
  // With one point, or one model, the loss is a row among the measures.
  const lossWithPoints = models.length === 1 ? "points" : "table";
  const lossIn = points.length === 1 ? "models" : lossWithPoints;
  const showsLoss = (where: string) => isShown("loss") && lossIn === where;
  const showsAlgorithm = (kind: string) => isShown("algorithm") && algorithm.kind === kind;
  const dataset = focus.dataset?.map((index) => points[readNumber(index)] ?? "");
  const isOnePoint = readNumber(scenario.n) === 1;
  return [
    ...table(
      "Loss $\\ell$",
      models,
      loss.map((row, index) => showsLoss("table") && [literal(points[index] ?? ""), row]),
    ),
    ...table("On the points", points, [
      showsLoss("points") && ["loss $\\ell(\\cdot,\\theta)$", loss.flat()],
      ...(isShown("data") ? dataRows(scenario) : []),
      isShown("worstCase.reference") && ["$P_S$", worstCase.reference],
      ...measures("pointMeasures"),
    ]),
    ...table(
      "Law of the datasets",
      ["probability"],
      data.kind === "table" && isShown("data")
        ? data.p.map((p, rank) => [datasetLabel(scenario, rank), [p]])
        : [],
    ),
    ...table("On the models", models, [
      showsLoss("models") && ["risk $\\mathsf{L}(\\mathbf{z},\\cdot)$", loss.flat()],
      showsAlgorithm("constant") && "p" in algorithm && ["output", algorithm.p],
      isShown("gibbs.reference") && ["$Q$", gibbs.reference],
      ...measures("modelMeasures"),
    ]),
    ...table(
      "Algorithm $P_{\\Theta|\\mathbf{z}}$",
      models,
      showsAlgorithm("table") && "rows" in algorithm
        ? algorithm.rows.map((row, rank) => [
            `$\\mathbf{z}$ = ${datasetLabel(scenario, rank)}`,
            row,
          ])
        : [],
    ),
    ...paragraph([
      ...parameterSentences(scenario, isShown),
      isShown("data") && (!isOnePoint || data.kind !== "iid") && dataSentences[data.kind],
      isShown("algorithm") && algorithmSentence(algorithm),
      isShown("focus.dataset") && dataset && `The dataset is $\\mathbf{z}$ = ${tuple(dataset)}.`,
      isShown("focus.model") &&
        `The model θ is “${literal(models[readNumber(focus.model)] ?? "")}”.`,
    ]),
  ];
}

function vector(items: Typed[]): RichText {
  return items.length === 1 ? literal(items.join()) : tuple(items);
}

function normal(measure: Gaussian | "lebesgue"): RichText {
  if (measure === "lebesgue") {
    return "Lebesgue measure";
  }
  const rows = measure.covariance.map(vector);
  return `N(${vector(measure.mean)}, ${rows.length === 1 ? rows[0] : `(${rows.join(", ")})`})`;
}

function gaussianGivens(scenario: GaussianScenario, isShown: IsShown): ExerciseBlock[] {
  const { data, algorithm, gibbs, worstCase, focus } = scenario;
  const measures = (name: "modelMeasures" | "pointMeasures", where: string) => {
    const laws = focus?.[name]?.map((measure, index) => `$P_${index + 1}$ = ${normal(measure)}`);
    return isShown(`focus.${name}`) && laws && `On the ${where}, ${laws.join(" and ")}.`;
  };
  const rule =
    algorithm.kind === "gibbs"
      ? `is the Gibbs algorithm with reference ${algorithm.reference ? normal(algorithm.reference) : "$Q$"} and temperature ${literal(algorithm.lambda ?? "λ")}`
      : `outputs ${literal(algorithm.gain)} times the sample mean, plus noise from ${normal({ mean: algorithm.offset, covariance: algorithm.covariance })}`;
  return paragraph([
    "The loss is $\\|x-\\theta\\|^2$, and N(mean, covariance) is a Gaussian measure.",
    ...parameterSentences(scenario, isShown),
    isShown("data") && `The points are drawn independently from ${normal(data)}.`,
    isShown("algorithm") && `The algorithm ${rule}.`,
    isShown("gibbs.reference") && gibbs?.reference && `$Q$ is ${normal(gibbs.reference)}.`,
    isShown("worstCase.reference") &&
      worstCase?.reference &&
      `$P_S$ is ${normal(worstCase.reference)}.`,
    isShown("focus.dataset") &&
      focus?.dataset &&
      `The dataset is $\\mathbf{z}$ = ${tuple(focus.dataset.map(vector))}.`,
    isShown("focus.model") && focus?.model && `The model is θ = ${vector(focus.model)}.`,
    measures("modelMeasures", "models"),
    measures("pointMeasures", "points"),
  ]);
}

/** The parameters that a formula or an algorithm uses are shown even when they are defaults. */
function usedDefaults({ exercise, scenario }: Setting, draft: Draft): string[] {
  const { algorithm } = scenario;
  const own =
    "algorithm" in draft &&
    (algorithm.kind === "gibbs" || algorithm.kind === "online") &&
    algorithm;
  const key = exercise.kind === "compute" ? exercise.key : "";
  const uses = {
    "gibbs.lambda": /lambda|λ|_Gibbs/i.test(key) || (own && own.lambda === undefined),
    "gibbs.reference": /_(Gibbs|Q)(\b|_)/i.test(key) || (own && !own.reference),
    "worstCase.beta": /beta|β|_Worst/i.test(key),
    "worstCase.reference": /_(Worst|PS)(\b|_)/i.test(key),
    "focus.modelMeasures": /atDataset\w*(P1|P2|Mix)/i.test(key),
    "focus.pointMeasures": /atModel\w*(P1|P2|Mix)/i.test(key),
    "focus.alpha": /Mix/i.test(key),
  };
  return Object.entries(uses).flatMap(([path, isUsed]) => (isUsed ? [path] : []));
}

/** Shows the fields that the draft states, except those in `hide`. */
export function givensOf(setting: Setting, draft: Draft, hide: string[]): ExerciseBlock[] {
  const used = usedDefaults(setting, draft);
  const isShown: IsShown = (path) =>
    (used.includes(path) || partOf(draft, path) !== undefined) &&
    !hide.some((field) => `${path}.`.toLowerCase().startsWith(`${field.toLowerCase()}.`));
  const { scenario } = setting;
  return scenario.space === "gaussian"
    ? gaussianGivens(scenario, isShown)
    : finiteGivens(withDefaults(scenario), isShown, draft);
}
