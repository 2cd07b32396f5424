import { html } from "lit";
import { counted, type FiniteScenario } from "#package";
import { engine } from "../../../base/engine/client.ts";
import type { Figure } from "../../../base/figure/figure.ts";
import "./parts/problem-view.ts";
import { notice } from "../../../base/charts/text.ts";
import type { SolvedProblem } from "./parts/problem-view.ts";
import { type Problem, problems, sideOf } from "./parts/problems.ts";

export default {
  title: "The rival and the tilt",
  suits: (subject) => subject.id in problems,

  async load({ id, scenario }, options) {
    const problem = problems[id] as Problem;
    const focus = await engine.problemAtFocus(scenario as FiniteScenario, problem, options);
    const { solution } = focus;
    return solution && { ...focus, problem, solution };
  },

  draw: (solved, { width, choices, document }) =>
    solved
      ? html`<gap-problem-view .solved=${solved} .width=${width} .choices=${choices} .document=${document}></gap-problem-view>`
      : notice(
          "The reference is set to follow the algorithm, which gives no law at this focus, so there is no problem to solve.",
        ),

  caption(solved) {
    if (!solved) {
      return "";
    }
    const { cells } = sideOf(solved.problem);
    return solved.cells.length === 3
      ? `Each point of the triangle is a measure on the three ${cells}: drag the round rival, or use the arrow keys, and try to beat the diamond.`
      : `Only three ${cells} make a triangle, so with ${counted(solved.cells.length, cells.slice(0, -1))} a measure is placed by its relative entropy and its risk, and no rival can cross the curve of tilts.`;
  },

  async table(solved, { display, choices: { bound } }) {
    if (!solved) {
      return { columns: [], rows: [] };
    }
    const { problem, spec, solution } = solved;
    const { best, rival, path } =
      bound === undefined ? solution : await engine.solveProblem({ ...spec, bound });
    const isScoreInformation = problem.constraint === "risk";
    const named = [
      ["optimum", best],
      ["rival", rival],
      ...path.map((tilt) => ["tilt", tilt] as const),
    ] as const;
    return {
      columns: [
        "measure",
        "risk",
        display.heading("relative entropy", true),
        display.heading("score", isScoreInformation),
        ...solved.cells,
      ],
      rows: named.map(([name, { risk, divergence, objective, masses }]) => [
        name,
        risk,
        display.convert(divergence, true),
        display.convert(objective, isScoreInformation),
        ...solved.cells.map((_, cell) => masses[cell] ?? ""),
      ]),
    };
  },
} satisfies Figure<SolvedProblem | undefined>;
