import type * as Bound from "#core/module.js";
import { runJob, type WorkOptions } from "../../core.ts";
import type { Scenario } from "../registry.ts";
import { requireFinite } from "./require-finite.ts";

export type Scope = "overDatasets" | "atDataset" | "overModels" | "atModel";

export type OutcomeQuery = ({ term: string } | { scope: Scope; measures: string[] }) & {
  offset?: number;
  /** 20 by default. */
  limit?: number;
};

/** Its numbers are JavaScript's own: they may be `Infinity`, or NaN where undefined. */
export type OutcomePage = Bound.OutcomePage;

/**
 * A page of a finite scenario's datasets or models, each with its weight, its costs, and either a
 * term's summand and measures or the measures that the query names.
 */
export function outcomes(
  scenario: Scenario,
  query: OutcomeQuery,
  options: WorkOptions = {},
): Promise<OutcomePage> {
  const { offset = 0, limit = 20 } = query;
  const bound = { term: "", scope: "", measures: [], ...query, offset, limit };
  return runJob(
    (core) => core.outcomeTable(requireFinite(core, scenario), bound),
    (table) => table.page(),
    options,
  );
}
