import { regressionAlgorithms } from "#core/facts.js";
import {
  algorithmSentence,
  arrayText,
  type IsShown,
  paragraph,
  parameterSentences,
  table,
  tuple,
} from "../../exercises/given-blocks.ts";
import { literal } from "../../exercises/text.ts";
import type { ExerciseBlock, RichText } from "../../exercises/types.ts";
import { numberOrNaN, type Typed } from "../../expressions/number.ts";
import { outlineAmong } from "../../scenario/algorithms.ts";
import type { FullRegressionScenario } from "./defaults.ts";
import {
  type Features,
  isTruthWord,
  type RegressionAlgorithm,
  type RegressionMeasure,
  type Truth,
} from "./scenario.ts";

function isZero(value: Typed | Typed[][]): boolean {
  return !Array.isArray(value) && numberOrNaN(value) === 0;
}

/** With a true minus sign. */
function signed(value: Typed = ""): RichText {
  return literal(value).replace(/^-/, "−");
}

function covarianceText(covariance: RegressionMeasure["covariance"]): RichText {
  return Array.isArray(covariance) ? arrayText(covariance) : `${literal(covariance)} Id`;
}

function measureText(measure: RegressionMeasure | "lebesgue"): RichText {
  if (measure === "lebesgue") {
    return "Lebesgue measure";
  }
  const { mean, covariance } = measure;
  const vector = Array.isArray(mean) ? tuple(mean) : tuple([mean, "…", mean]);
  return `N(${isTruthWord(mean) ? "$f$" : vector}, ${covarianceText(covariance)})`;
}

function pairText(pair: RegressionMeasure[]): RichText {
  return pair.map((measure, index) => `$P_${index + 1}$ = ${measureText(measure)}`).join(" and ");
}

function inputsSentence({ inputs }: FullRegressionScenario): RichText {
  return Array.isArray(inputs)
    ? `The $m$ = ${inputs.length} inputs are ${tuple(inputs)}.`
    : `The $m$ = ${literal(inputs.count)} inputs are evenly spaced from ${signed(inputs.from)} to ${signed(inputs.to)}.`;
}

function featuresText(features: Features): RichText {
  switch (features.kind) {
    case "polynomial":
      return isZero(features.degree)
        ? "just the constant 1"
        : `the Legendre polynomials of degree 0 to ${literal(features.degree)}, of the inputs rescaled to [−1, 1]`;
    case "fourier":
      return `a constant, and a cosine and a sine of each frequency from 1 to ${literal(features.degree)}`;
    case "radial":
      return `${literal(features.count)} evenly spaced Gaussian bumps, whose standard deviation is ${literal(features.width ?? "")} times their spacing`;
    case "table":
      return "listed in the table";
  }
}

function truthText(truth: Truth): RichText {
  if (Array.isArray(truth)) {
    return `$f$ = ${tuple(truth)}`;
  }
  return "knots" in truth
    ? `the natural cubic spline $f$ through ${tuple(truth.knots)}, at evenly spaced places`
    : `$f(x)$ = ${literal(truth.formula)}`;
}

function featureTable(features: Features): ExerciseBlock[] {
  const rows = features.kind === "table" ? features.rows : [];
  return table(
    "The features $\\Phi$",
    (rows[0] ?? []).map((_, column) => `feature ${column + 1}`),
    rows.map((row, index) => [`input ${index + 1}`, row]),
  );
}

/** A penalty or a noise of 0 is left unsaid. */
function algorithmText(algorithm: RegressionAlgorithm): RichText {
  const outline = outlineAmong(regressionAlgorithms, algorithm);
  const covariance = ("covariance" in algorithm && algorithm.covariance) || 0;
  let { description } = outline;
  if (isZero(covariance)) {
    description = description.replace(/, and adds noise .*/, ".");
  }
  if ("penalty" in algorithm && isZero(algorithm.penalty)) {
    description = description.replace(/ plus \{penalty\}[^,.]*/, " (least squares, of least norm)");
  }
  const stated = { ...algorithm, covariance: covarianceText(covariance) };
  return algorithmSentence({ ...outline, description }, stated, measureText);
}

export function regressionGivens(
  scenario: FullRegressionScenario,
  isShown: IsShown,
): ExerciseBlock[] {
  const { features, data, algorithm, gibbs, worstCase, focus } = scenario;
  const dataset = focus.dataset?.map(tuple).join(", ");
  const sentences = paragraph([
    "The inputs are fixed, a data point $y$ is a response at each of them, and the loss is $\\|y-\\Phi\\theta\\|^2/m$.",
    isShown("inputs") && inputsSentence(scenario),
    isShown("features") &&
      `The features, which are the columns of $\\Phi$, are ${featuresText(features)}.`,
    isShown("data.truth") && `The truth is ${truthText(data.truth)}.`,
    isShown("data.sigma") &&
      `A response is the truth plus Gaussian noise of standard deviation σ = ${literal(data.sigma)}.`,
    ...parameterSentences(scenario, isShown),
    isShown("algorithm") && algorithmText(algorithm),
    isShown("gibbs.reference") && `$Q$ is ${measureText(gibbs.reference)}.`,
    isShown("worstCase.reference") && `$P_S$ is ${measureText(worstCase.reference)}.`,
    isShown("focus.dataset") && dataset && `The dataset is $\\mathbf{z}$ = (${dataset}).`,
    isShown("focus.model") && focus.model && `The model is θ = ${tuple(focus.model)}.`,
    isShown("focus.modelMeasures") && `On the models, ${pairText(focus.modelMeasures)}.`,
    isShown("focus.pointMeasures") && `On the points, ${pairText(focus.pointMeasures)}.`,
  ]);
  return [...sentences, ...(isShown("features") ? featureTable(features) : [])];
}
