import { isAveraged } from "../../base/figure/subject-facts.ts";
import { sweepFigure } from "./parts/sweep.ts";

export default sweepFigure({
  parameter: "n",
  suits: isAveraged,
  caption: () =>
    "The same learner is given more and more data, and each term is computed afresh at every sample size.",
});
