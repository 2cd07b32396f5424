import type { Scenario } from "../spaces/registry.ts";
import { InputError } from "../support/errors.ts";
import { parseJson } from "../support/json.ts";
import { readScenario } from "./read.ts";

const largestScenarioBytes = 20_000_000;

/** To be called with a file's size before the file is read. */
export function requireScenarioSize(bytes: number): void {
  if (bytes > largestScenarioBytes) {
    const sizes = `${(bytes / 1e6).toFixed(1)} MB, and the limit is ${largestScenarioBytes / 1e6} MB`;
    throw new InputError("", `The scenario is too large: it has ${sizes}`);
  }
}

/** Reads the text of a scenario file. */
export function parseScenario(text: string): Scenario {
  requireScenarioSize(text.length);
  return readScenario(parseJson(text, "The scenario"));
}

function layOut(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) {
    return JSON.stringify(value === Infinity ? "inf" : value);
  }
  const inner = `${indent}  `;
  if (!Array.isArray(value)) {
    const lines = Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .map(([name, field]) => `${inner}${JSON.stringify(name)}: ${layOut(field, inner)}`);
    return `{\n${lines.join(",\n")}\n${indent}}`;
  }
  const items = value.map((item) => layOut(item, inner));
  const isRow = value.every((item) => typeof item !== "object");
  return isRow ? `[${items.join(", ")}]` : `[\n${inner}${items.join(`,\n${inner}`)}\n${indent}]`;
}

/** The text of a scenario file, with each row of a table on one line. */
export function formatScenario(scenario: Scenario): string {
  return `${layOut(scenario, "")}\n`;
}
