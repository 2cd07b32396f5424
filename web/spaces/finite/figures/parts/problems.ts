import { type ProblemSolution, type ProblemSpec, type ScoredMeasure, zeroIfNoise } from "#package";
import type { Marker } from "../../../../base/charts/marks.ts";
import type { Display } from "../../../../base/ui/display.ts";

// The slides' five problems, and the words for what happens in them.

export interface Problem extends Pick<ProblemSpec, "seeksLoss" | "constraint"> {
  goal: string;
}

export const problems: Record<string, Problem> = {
  "problem-1": { seeksLoss: false, constraint: "none", goal: "Minimise R(P) + λ D(P ‖ Q)" },
  "problem-1a": {
    seeksLoss: false,
    constraint: "divergence",
    goal: "Minimise R(P) with D(P\u00a0‖\u00a0Q)\u00a0≤\u00a0γ",
  },
  "problem-1b": {
    seeksLoss: false,
    constraint: "risk",
    goal: "Minimise D(P ‖ Q) with R(P)\u00a0≤\u00a0ξ",
  },
  "problem-2": { seeksLoss: true, constraint: "none", goal: "Maximise R(P) − β D(P ‖ P_{S})" },
  "problem-2-neighbourhood": {
    seeksLoss: true,
    constraint: "divergence",
    goal: "Maximise R(P) with D(P\u00a0‖\u00a0P_{S})\u00a0≤\u00a0γ",
  },
};

const onModels = {
  reference: "Q",
  tilt: "Gibbs",
  temperature: "λ",
  cells: "models",
  best: "the models of least risk",
  temperaturePath: "gibbs.lambda",
  rivalPath: "focus.modelMeasures[0]",
};

const onPoints: typeof onModels = {
  reference: "P_{S}",
  tilt: "worst case",
  temperature: "β",
  cells: "points",
  best: "the points of greatest loss",
  temperaturePath: "worstCase.beta",
  rivalPath: "focus.pointMeasures[0]",
};

export function sideOf({ seeksLoss }: Problem): typeof onModels {
  return seeksLoss ? onPoints : onModels;
}

/** As in the statement, the tilt is the left side and the rival the right. */
export const markers = {
  reference: { shape: "square", colour: "var(--ink)", isHollow: true },
  best: { shape: "diamond", colour: "var(--ink)" },
  rival: { shape: "circle", colour: "var(--term-0)" },
} satisfies Record<string, Marker>;

export const feasibleColour = "var(--term-2)";

/** What a drawing of a problem needs. */
export interface ProblemState {
  problem: Problem;
  solution: ProblemSolution;
  cells: string[];
  temperature: number;
  display: Display;
}

export function boundSymbol({ constraint }: Problem): string {
  return constraint === "risk" ? "ξ" : "γ";
}

export function bestLabel({ problem, solution }: ProblemState): string {
  return solution.optimum.regime === "tilted" ? sideOf(problem).tilt : "optimum";
}

export function scoreOf(
  { objective, risk }: ScoredMeasure,
  { problem, display }: ProblemState,
): string {
  const isInformation = problem.constraint === "risk";
  return display.quantity(isInformation ? objective : zeroIfNoise(objective, risk), isInformation);
}

/** How the rival, which is the reader's measure P₁, compares with the optimum. */
export function rivalInWords(state: ProblemState): string {
  const { problem, solution, display } = state;
  const { best, rival } = solution;
  const { reference } = sideOf(problem);
  if (rival.divergence === Infinity) {
    return `The rival is not allowed: it has mass where ${reference} has none.`;
  }
  if (!rival.isFeasible) {
    const excess =
      problem.constraint === "risk"
        ? `its risk, ${display.number(rival.risk)}, is above ξ`
        : `it is ${display.quantity(rival.divergence, true)} from ${reference}, more than γ`;
    return `The rival is not allowed: ${excess}.`;
  }
  if (best.masses.length === 0) {
    return "There is no optimum to compare the rival with.";
  }
  const deficit = (rival.objective - best.objective) * (problem.seeksLoss ? -1 : 1);
  const margin = display.quantity(Math.abs(deficit), problem.constraint === "risk");
  // The optimum is found numerically, so a difference under 10⁻⁹ counts as a tie.
  return Math.abs(deficit) > 1e-9
    ? `The rival ${deficit > 0 ? "loses" : "wins"} by ${margin}.`
    : "The rival ties with the optimum.";
}

/** Which temperature meets the bound, or what takes its place at and past the ends of the range. */
export function temperatureInWords({ problem, solution, display }: ProblemState): string {
  const { regime, temperature, lowestBound, highestBound, risk } = solution.optimum;
  const side = sideOf(problem);
  const boundsRisk = problem.constraint === "risk";
  if (problem.constraint === "none") {
    const cause = problem.seeksLoss
      ? "gives weight to a point of infinite loss"
      : "gives weight only to models of infinite risk";
    return regime === "tilted" ? "" : `There is no tilt: ${side.reference} ${cause}.`;
  }
  const symbol = boundSymbol(problem);
  const [lowest, highest] = [lowestBound, highestBound].map((end) =>
    // An end of γ is the logarithm of a sum of masses, which may be 1 but for rounding.
    display.quantity(boundsRisk ? end : zeroIfNoise(end, 1), !boundsRisk),
  );
  const range = `${lowest?.split(" ")[0]} < ${symbol} < ${highest}`.replaceAll(" ", "\u00a0");
  const finitePart = Number.isFinite(risk) && solution.path[0]?.risk === Infinity;
  const atInfinity = finitePart
    ? `${side.reference} on the ${side.cells} of finite risk`
    : `${side.reference} itself`;
  const sentences = {
    tilted:
      lowestBound < highestBound
        ? `${side.temperature} = ${display.number(temperature)} meets this ${symbol} exactly. One exists for ${range}.`
        : `Every ${side.temperature} gives the same measure here, since the cost does not tell its ${side.cells} apart.`,
    reference: `No finite ${side.temperature} meets this ${symbol}: the answer is ${atInfinity}, the limit ${side.temperature} → ∞.`,
    extreme: `No ${side.temperature} > 0 meets this ${symbol}: an answer is ${side.reference} restricted to ${side.best}, the limit ${side.temperature} → 0.`,
    infeasible: boundsRisk
      ? `The problem is infeasible: no allowed measure has a risk below ${lowest}.`
      : `The problem is infeasible: no probability measure is that close to ${side.reference}.`,
  };
  return sentences[regime];
}
