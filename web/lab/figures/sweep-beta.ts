import { mentions } from "../../base/figure/subject-facts.ts";
import { isSteady, sweepFigure } from "./parts/sweep.ts";

export default sweepFigure({
  parameter: "beta",
  suits: (subject) => mentions(subject, "beta"),
  caption: (sweep) =>
    isSteady(sweep)
      ? "The terms move with β while the left side stays put."
      : "The worst-case measure changes with β, and the terms move with it.",
});
