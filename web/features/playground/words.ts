// The words and colours that all the playground's figures share.

import {
  type Experiment,
  InputError,
  intervalTexts,
  type RunInterval,
  type RunLoss,
  type Value,
} from "#package";
import { seriesColour } from "../../base/text/terms.ts";
import { formatNumber } from "../../base/ui/display.ts";
import { learnerOutlineOf, lossOf, problemOutlineOf } from "./experiment.ts";

// The two risks have the colours that they have in Lemma 1.
export const testColour = seriesColour(0);
export const trainingColour = seriesColour(1);

export const lossWords: Record<RunLoss, { name: string; risk: string }> = {
  "zero-one": { name: "mistakes (0-1)", risk: "the share of points that it gets wrong" },
  log: { name: "log loss", risk: "its mean log loss: −ln of the probability of the right class" },
  squared: { name: "squared error", risk: "its mean squared error" },
};

export function settingsSummary(experiment: Experiment): string {
  const titles = [problemOutlineOf(experiment)?.title, learnerOutlineOf(experiment).title];
  return [...titles.filter(Boolean), `n = ${experiment.n}`].join(" · ");
}

export function riskMeaning(experiment: Experiment): string {
  return `A model’s risk is ${lossWords[lossOf(experiment)].risk}.`;
}

/** A least-squares fit through every point has a risk near 10⁻³⁰, which is only rounding error. */
export function riskText(risk: Value | undefined): string {
  return formatNumber(typeof risk === "number" && Math.abs(risk) < 1e-18 ? 0 : risk, 3);
}

export function intervalWords(interval: RunInterval): string {
  const { low, high } = intervalTexts(interval, formatNumber);
  return `${low} to ${high}`;
}

/** The label of the control for a path. */
export function labelOf(experiment: Experiment, path: string): string | undefined {
  // The width of a second layer has the path `learner.hidden[1]`.
  const [part = "", name] = path.split(/[.[]/);
  if (!name) {
    const labels: Record<string, string> = {
      n: "Training points n",
      runs: "The number of runs",
      seed: "The seed",
      loss: "The loss",
    };
    return labels[part];
  }
  const outline = part === "learner" ? learnerOutlineOf(experiment) : problemOutlineOf(experiment);
  return outline?.fields.find((field) => field.name === name)?.title;
}

/** An error's message, with the label of the control at fault. */
export function faultWords(error: Error, experiment: Experiment): string {
  const label = error instanceof InputError && labelOf(experiment, error.path);
  return `${label ? `${label} ${error.detail}` : error.message}.`;
}
