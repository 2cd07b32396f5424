import { measureOutlines } from "#core/facts.js";
import type * as Bound from "#core/module.js";
import { callCore } from "../core.ts";
import { capitalised } from "../support/words.ts";

export type StatementOutline = Bound.StatementOutline;
export type AssertionOutline = Bound.AssertionOutline;
export type ClaimOutline = Bound.ClaimOutline;
export type HypothesisOutline = Bound.HypothesisOutline;
export type TermOutline = Bound.TermOutline;
export type TermKind = TermOutline["kind"];
export type MeasureOutline = Bound.MeasureOutline;

let outlines: Promise<StatementOutline[]> | undefined;

/** The catalogue, read from the core once. Callers share it, so they must not change it. */
export function sharedOutlines(): Promise<readonly StatementOutline[]> {
  outlines ??= callCore((core) => core.outlines());
  return outlines;
}

/** Every statement without numbers: its hypotheses, and the names and TeX of its terms. */
export async function catalogue(): Promise<StatementOutline[]> {
  return structuredClone([...(await sharedOutlines())]);
}

/** The TeX and the meaning of each named term, or `undefined` for a name that is no term's. */
export function describeTerms(names: string[]): Promise<(TermOutline | undefined)[]> {
  return callCore((core) => names.map((name) => core.describeTerm(name)));
}

/** It needs no core. P₁, P₂, their mixture and the flat measure come back as on the models. */
export function describeMeasure(name: string): MeasureOutline | undefined {
  return measureOutlines.find((measure) => measure.name === name);
}

/** `theorem-14` is "Theorem 14". */
export function titleOf(id: string): string {
  const title = id
    .replace(/^zero-remainder-(\d+)$/, "theorem $1 without remainder")
    .replace("-neighbourhood", " in a neighbourhood")
    .replace(/^jeffreys$/, "Jeffreys’ identity")
    .replaceAll("-", " ");
  return capitalised(title);
}
