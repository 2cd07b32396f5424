import { callCore } from "../../core.ts";
import { readNumber, readNumbers, type Typed } from "../../expressions/number.ts";
import { toValue, type Value } from "../../support/value.ts";

export interface Divergence {
  value: Value;
  /** The index of a cell that makes the value infinite. */
  infiniteAt: number | null;
}

export interface TiltedMeasure {
  masses: number[];
  /** K(−1/λ) for a Gibbs measure, and J(1/β) for a worst-case one. */
  logPartition: number;
}

/** The relative entropy D(p ‖ reference) in nats. The reference need not sum to 1. */
export async function divergence(p: Typed[], reference: Typed[]): Promise<Divergence> {
  const { value, infiniteAt } = await callCore((core) =>
    core.divergence(readNumbers(p, "p"), readNumbers(reference, "reference")),
  );
  return { value: toValue(value), infiniteAt: infiniteAt < 0 ? null : infiniteAt };
}

/** Shannon's entropy in nats. */
export function entropy(p: Typed[]): Promise<number> {
  return callCore((core) => core.entropy(readNumbers(p, "p")));
}

/** The probability measure proportional to reference · exp(−risk/λ). */
export function gibbs(risks: Typed[], reference: Typed[], lambda: Typed): Promise<TiltedMeasure> {
  return callCore((core) =>
    core.gibbs(
      readNumbers(risks, "risks"),
      readNumbers(reference, "reference"),
      readNumber(lambda, "lambda"),
    ),
  );
}

/** The probability measure proportional to reference · exp(loss/β). */
export function worstCase(
  losses: Typed[],
  reference: Typed[],
  beta: Typed,
): Promise<TiltedMeasure> {
  return callCore((core) =>
    core.worstCase(
      readNumbers(losses, "losses"),
      readNumbers(reference, "reference"),
      readNumber(beta, "beta"),
    ),
  );
}

/** The mean of the losses, or of the empirical risks, under p. */
export async function expectedRisk(losses: Typed[], p: Typed[]): Promise<Value> {
  const risk = await callCore((core) =>
    core.expectedRisk(readNumbers(losses, "losses"), readNumbers(p, "p")),
  );
  return toValue(risk);
}

/**
 * The expected risk under `first` minus that under `second`. With the models' empirical risks it is
 * the algorithm-driven gap, and with one model's losses at the points it is the data-driven gap.
 */
export async function gap(losses: Typed[], first: Typed[], second: Typed[]): Promise<Value> {
  const difference = await callCore((core) =>
    core.gap(
      readNumbers(losses, "losses"),
      readNumbers(first, "first"),
      readNumbers(second, "second"),
    ),
  );
  return toValue(difference);
}
