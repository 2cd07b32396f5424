import type * as Bound from "#core/module.js";
import { callCore, type WorkOptions } from "../../../core.ts";
import { readNumber } from "../../../expressions/number.ts";
import { withDefaults } from "../defaults.ts";
import { outcomes } from "../outcomes.ts";
import type { FiniteScenario } from "../scenario.ts";

export type Contest = Bound.Contest;
export type Contender = Bound.Contender;
export type Landscape = Bound.Landscape;

export interface FocusContest {
  /** The focus dataset or model. */
  label: string;
  cells: string[];
  /** Its reference is empty if that is the likelihood of a model that is never output. */
  contest: Contest;
  /** Absent where the reference is empty. */
  landscape?: Landscape;
}

/** One of the slides' problems at the scenario's focus, with P₁ as the rival. */
export async function focusContest(
  scenario: FiniteScenario,
  { seeksLoss, constraint }: Pick<Contest, "seeksLoss" | "constraint">,
  options: WorkOptions = {},
): Promise<FocusContest> {
  const scope = seeksLoss ? "atModel" : "atDataset";
  const measures = [seeksLoss ? "PS" : "Q", "P1"];
  const { cells, rows } = await outcomes(scenario, { scope, measures }, options);
  const { label, cost, masses } = rows[0] as Bound.OutcomeRow;
  const [reference = [], rival = []] = masses;
  const { gibbs, worstCase } = withDefaults(scenario);
  const temperature = readNumber(seeksLoss ? worstCase.beta : gibbs.lambda);
  const contest = { costs: cost, reference, rival, seeksLoss, temperature, constraint, bound: NaN };
  const landscape = reference.length > 0 ? await landscapeOf(contest) : undefined;
  return { label, cells, contest, landscape };
}

/** The problem's solution, the rival's score, and for three cells the level sets. */
export function landscapeOf(contest: Contest): Promise<Landscape> {
  return callCore((core) => core.landscapeOf(contest));
}
