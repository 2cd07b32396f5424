import type { Figure } from "../../../base/figure/figure.ts";
import { sweepFigure } from "../../common/sweep-figure.ts";
import { namedFor, ownParameters, pathOf } from "./parameters.ts";

/** A result's terms against each parameter of regression, by the figures' names. */
export const sweeps: Record<string, Figure> = Object.fromEntries(
  ownParameters.map((each) => [
    `sweep-${each.parameter}`,
    sweepFigure({
      ...each,
      title: `Against ${each.words}`,
      hasSpikes: true,
      axisFor: ({ scenario }) => namedFor(scenario, each),
      suits: ({ scenario }) => pathOf(scenario, each) !== undefined,
      caption: () => each.effect,
    }),
  ]),
);
