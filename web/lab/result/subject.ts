import type { Report, Scenario, StatementOutline, WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { Subject } from "../../base/figure/figure.ts";

export async function outlineOf(
  id: string,
  asPrinted: boolean,
): Promise<StatementOutline | undefined> {
  const outline = await engine.outlineOfResult(id);
  return asPrinted && outline?.printed ? { ...outline, corrected: outline.printed } : outline;
}

/** Which form is on show, for a result whose printed statement differs from the one checked. */
export function formOf({ asPrinted, outline }: Subject): string | undefined {
  return outline.printed && (asPrinted ? "as printed" : "corrected");
}

export async function checkSubject(
  id: string,
  wantsPrinted: boolean,
  scenario: Scenario,
  options: WorkOptions,
): Promise<{ subject: Subject; report: Report }> {
  const [outline, report] = await Promise.all([
    outlineOf(id, wantsPrinted),
    engine.check(scenario, { ...options, results: [id] }),
  ]);
  const [checked] = report.results;
  if (!outline || !checked) {
    throw new Error(`The report lacks ${id}`);
  }
  const asPrinted = outline.corrected === outline.printed;
  const result = asPrinted ? { ...checked, ...checked.asPrinted } : checked;
  return {
    report,
    subject: { id, scenario, asPrinted, outline, result, quantities: report.quantities },
  };
}
