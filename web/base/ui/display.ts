import { toNumber, type Value } from "#package";

export type Unit = "nats" | "bits";

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A number for reading: rounded, with a true minus sign, and never "NaN". */
export function formatNumber(value: Value | undefined, digits = 4): string {
  const number = toNumber(value);
  if (Number.isNaN(number)) {
    return "undefined";
  }
  const size = Math.abs(number);
  const sign = number < 0 ? "−" : "";
  if (size === Infinity) {
    return `${sign}∞`;
  }
  // Outside this range there would be too many zeros to count at a glance.
  if (size === 0 || (size >= 1e-4 && size < 1e7)) {
    return sign + String(Number.isInteger(size) ? size : Number(size.toPrecision(digits)));
  }
  const [mantissa, exponent = ""] = size.toExponential(digits - 1).split("e");
  const raised = exponent
    .replace("+", "")
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => superscripts.charAt(Number(digit)));
  const factor = Number(mantissa) === 1 ? "" : `${Number(mantissa)}·`;
  return `${sign}${factor}10${raised}`;
}

/** How one lab shows its numbers. It raises `change`. */
export class Display extends EventTarget {
  unit: Unit = "nats";
  digits = 4;

  set(changes: Partial<Pick<Display, "unit" | "digits">>): void {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** Converts information from nats to the chosen unit, and leaves a loss as it is. */
  convert(value: Value | undefined, isInformation: boolean): number {
    return toNumber(value) / (isInformation && this.unit === "bits" ? Math.LN2 : 1);
  }

  /** The heading of an exported column, which names the unit if the column holds information. */
  heading(name: string, isInformation: boolean): string {
    return isInformation ? `${name} (${this.unit})` : name;
  }

  number(value: Value | undefined): string {
    return formatNumber(value, this.digits);
  }

  /** A loss as it is, or information (given in nats) in the chosen unit and with its name. */
  quantity(value: Value | undefined, isInformation: boolean): string {
    const converted = this.convert(value, isInformation);
    const unit = isInformation && Number.isFinite(converted) ? ` ${this.unit}` : "";
    return this.number(converted) + unit;
  }
}
