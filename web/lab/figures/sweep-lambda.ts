import type { Subject } from "../../base/figure/figure.ts";
import { isAveraged, mentions } from "../../base/figure/subject-facts.ts";
import { isSteady, sweepFigure } from "./parts/sweep.ts";

function hasTemperature({ scenario: { algorithm } }: Subject): boolean {
  return algorithm.kind === "gibbs" || algorithm.kind === "online";
}

/** λ is the algorithm's in a result about the Gibbs algorithm, and in one with no λ of its own. */
function movesAlgorithm(subject: Subject): boolean {
  const isAboutGibbs = subject.result.hypotheses.some(
    ({ name, met }) => name === "gibbsAlgorithm" && met,
  );
  return hasTemperature(subject) && (isAboutGibbs || !mentions(subject, "lambda"));
}

function followsLambda({ scenario: { algorithm } }: Subject): boolean {
  return !("lambda" in algorithm);
}

export default sweepFigure({
  parameter: "lambda",
  movesAlgorithm,
  suits: (subject) =>
    mentions(subject, "lambda") ||
    (isAveraged(subject) && hasTemperature(subject) && followsLambda(subject)),

  caption(sweep, subject) {
    if (movesAlgorithm(subject)) {
      return "Here λ is the algorithm's own: the larger it is, the less the algorithm listens to its data.";
    }
    const held =
      hasTemperature(subject) && isAveraged(subject)
        ? "With the algorithm held as it is, the"
        : "The";
    return isSteady(sweep)
      ? `${held} terms move with λ while the left side stays put.`
      : `${held} Gibbs measure changes with λ, and the terms move with it.`;
  },
});
