import { readNumber, type Typed } from "../expressions/number.ts";

// Reads the theorems' (Q, λ) and (P_S, β) for the core. Only the reference differs between spaces.

type ReadReference<Written, Read> = (reference: Written, path: string) => Read;

export function bindGibbs<Written, Read>(
  gibbs: { reference: Written; lambda: Typed; dependsOnData?: boolean },
  readReference: ReadReference<Written, Read>,
): { reference: Read; lambda: number; dependsOnData: boolean } {
  return {
    reference: readReference(gibbs.reference, "gibbs.reference"),
    lambda: readNumber(gibbs.lambda, "gibbs.lambda"),
    dependsOnData: gibbs.dependsOnData ?? false,
  };
}

export function bindWorstCase<Written, Read>(
  worstCase: { reference: Written; beta: Typed; dependsOnModel?: boolean },
  readReference: ReadReference<Written, Read>,
): { reference: Read; beta: number; dependsOnModel: boolean } {
  return {
    reference: readReference(worstCase.reference, "worstCase.reference"),
    beta: readNumber(worstCase.beta, "worstCase.beta"),
    dependsOnModel: worstCase.dependsOnModel ?? false,
  };
}
