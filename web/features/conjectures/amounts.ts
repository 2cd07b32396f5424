import { toNumber, type Value } from "#package";
import type { Display } from "../../base/ui/display.ts";

/** Information is in nats, and a temperature is a loss per nat. A loss or a count is `plain`. */
export type AmountKind = "information" | "temperature" | "plain";

/**
 * An amount in the reader's unit. A formula such as `sqrt(mutual)` is worked out in nats, so a
 * number in bits is followed by the one that went into the formula.
 */
export function amountText(value: Value | undefined, kind: AmountKind, display: Display): string {
  const number = toNumber(value);
  const isSameInBoth = display.unit === "nats" || number === 0 || !Number.isFinite(number);
  if (kind === "plain" || isSameInBoth) {
    return display.quantity(number, kind === "information");
  }
  if (kind === "information") {
    return `${display.quantity(number, true)} (${display.number(number)} nats)`;
  }
  const perBit = number / display.convert(1, true);
  return `${display.number(perBit)} per bit (${display.number(number)} per nat)`;
}
