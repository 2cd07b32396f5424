import type { BoundReport, Scenario, TermOutline, WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";

/** A mutual information, or a mean of square roots of them. */
function isMadeOfInformation(term: TermOutline | undefined): boolean {
  return term !== undefined && (term.isInformation || term.kind === "rootSampleMutual");
}

/**
 * The bounds as the page shows them. A square root magnifies rounding error, so a bound is set to 0
 * where the information in it is 0.
 */
export async function boundsToShow(scenario: Scenario, options: WorkOptions): Promise<BoundReport> {
  const report = await engine.checkBounds(scenario, options);
  const names = Object.keys(report.terms);
  const outlines = await engine.describeTerms(names);
  const informations = names.filter((_, index) => isMadeOfInformation(outlines[index]));

  const terms = { ...report.terms };
  for (const name of informations) {
    // None of these exceeds the mutual information I, so all are 0 if I is.
    if (report.terms.mutual === 0 && terms[name] !== null) {
      terms[name] = 0;
    }
  }
  const bounds = report.bounds.map((bound) => {
    const hasZeroFactor = bound.names.some(
      (name) => informations.includes(name) && terms[name] === 0,
    );
    return hasZeroFactor && Number.isFinite(bound.rhs) ? { ...bound, rhs: 0 } : bound;
  });
  return { ...report, terms, bounds };
}
