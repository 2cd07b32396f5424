import type { ClaimOutline, Scope, TermOutline } from "#package";
import type { Subject } from "../../base/figure/figure.ts";

// What a result is about, read from the names of its terms.

const measuresOfQuantity: Record<string, string[]> = {
  trainRisk: ["W"],
  testRisk: ["W"],
  mutual: ["W", "PTheta"],
  lautum: ["W", "PTheta"],
  pointMutual: ["V", "PZ"],
  pointLautum: ["V", "PZ"],
};

function termsOf({ left, right }: ClaimOutline): TermOutline[] {
  return [...left, ...right];
}

function termsIn({ outline }: Subject): TermOutline[] {
  return outline.corrected.claims.flatMap(termsOf);
}

export function measuresIn(subject: Subject): string[] {
  const names = termsIn(subject).flatMap(
    ({ name }) =>
      measuresOfQuantity[name] ??
      name
        .replace(/^at(Dataset|Model)_/, "")
        .split("_")
        .slice(1),
  );
  return [...new Set(names)];
}

export function scopeOf(subject: Subject): Scope {
  const prefix = termsIn(subject)[0]?.name.match(/^(atDataset|atModel)_/)?.[1];
  if (prefix) {
    return prefix as Scope;
  }
  const { conclusion } = subject.outline.corrected;
  const isOnPoints = conclusion
    ? !/Agree$/.test(conclusion.name)
    : measuresIn(subject).some((name) => /^(V|PZ|PS|Worst)/.test(name));
  return isOnPoints ? "overModels" : "overDatasets";
}

export function isOnModels(subject: Subject): boolean {
  return scopeOf(subject).includes("Dataset");
}

export function isAveraged(subject: Subject): boolean {
  return scopeOf(subject).startsWith("over");
}

/** The first Gibbs or worst-case measure that the result uses, and its reference. */
export function tiltIn(subject: Subject): { tilt: string; reference: string } | undefined {
  const tilt = measuresIn(subject).find((name) => /^(Gibbs|Worst)/.test(name));
  const usual = isOnModels(subject) ? "Q" : "PS";
  return tilt ? { tilt, reference: tilt.replace(/^(Gibbs|Worst)/, "") || usual } : undefined;
}

/** Whether the statement itself depends on λ or β. */
export function mentions(subject: Subject, parameter: "lambda" | "beta"): boolean {
  const tilt = parameter === "lambda" ? "Gibbs" : "Worst";
  return termsIn(subject).some(
    ({ name, scale }) => scale.endsWith(parameter) || name.includes(tilt),
  );
}
