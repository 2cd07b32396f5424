import { gaussianAlgorithms } from "#core/facts.js";
import {
  algorithmSentence,
  arrayText,
  type IsShown,
  paragraph,
  parameterSentences,
} from "../../exercises/given-blocks.ts";
import type { ExerciseBlock, RichText } from "../../exercises/types.ts";
import { outlineAmong } from "../../scenario/algorithms.ts";
import type { FullGaussianScenario } from "./defaults.ts";
import type { Gaussian } from "./scenario.ts";

function measureText(measure: Gaussian | "lebesgue"): RichText {
  return measure === "lebesgue"
    ? "Lebesgue measure"
    : `N(${arrayText(measure.mean)}, ${arrayText(measure.covariance)})`;
}

function pairText(pair: Gaussian[]): RichText {
  return pair.map((measure, index) => `$P_${index + 1}$ = ${measureText(measure)}`).join(" and ");
}

export function gaussianGivens(scenario: FullGaussianScenario, isShown: IsShown): ExerciseBlock[] {
  const { data, algorithm, gibbs, worstCase, focus } = scenario;
  const outline = outlineAmong(gaussianAlgorithms, algorithm);
  const dataset = focus.dataset?.map(arrayText).join(", ");
  return paragraph([
    "The loss is $\\|x-\\theta\\|^2$, and N(mean, covariance) is a Gaussian measure.",
    ...parameterSentences(scenario, isShown),
    isShown("data") && `The points are drawn independently from ${measureText(data)}.`,
    isShown("algorithm") && algorithmSentence(outline, algorithm, measureText),
    isShown("gibbs.reference") && `$Q$ is ${measureText(gibbs.reference)}.`,
    isShown("worstCase.reference") && `$P_S$ is ${measureText(worstCase.reference)}.`,
    isShown("focus.dataset") && dataset && `The dataset is $\\mathbf{z}$ = (${dataset}).`,
    isShown("focus.model") && `The model is θ = ${arrayText(focus.model)}.`,
    isShown("focus.modelMeasures") && `On the models, ${pairText(focus.modelMeasures)}.`,
    isShown("focus.pointMeasures") && `On the points, ${pairText(focus.pointMeasures)}.`,
  ]);
}
