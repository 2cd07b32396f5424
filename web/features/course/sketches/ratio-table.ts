import { type Scenario, toNumber, type WorkOptions } from "#package";
import type { engine } from "../../../base/engine/client.ts";

/** Two laws on the models, compared cell by cell. */
export interface RatioTable {
  cells: string[];
  first: number[];
  second: number[];
  ratios: number[];
  /** Each cell's share of D(P₁‖P₂), in nats. */
  summands: number[];
  /** D(P₁‖P₂) and D(P₂‖P₁). */
  divergences: number[];
}

export async function ratioTableOf(
  scenario: Scenario,
  { outcomes, evaluate }: Pick<typeof engine, "outcomes" | "evaluate">,
  options: WorkOptions = {},
): Promise<RatioTable> {
  const query = { scope: "atDataset" as const, measures: ["P1", "P2"] };
  const { cells, rows } = await outcomes(scenario, query, options);
  const [first = [], second = []] = rows[0]?.masses ?? [];
  const valuesOf = async (expressions: string[]) =>
    (await evaluate(scenario, expressions, options)).map(({ value }) => toNumber(value));
  const quotients = first.map((mass, cell) => `${mass} / ${second[cell]}`);
  const [ratios, summands, divergences] = await Promise.all([
    valuesOf(quotients),
    valuesOf(first.map((mass, cell) => (mass > 0 ? `${mass} * ln(${quotients[cell]})` : "0"))),
    valuesOf(["atDataset_D_P1_P2", "atDataset_D_P2_P1"]),
  ]);
  return { cells, first, second, ratios, summands, divergences };
}
