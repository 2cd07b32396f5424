import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";

const folder = new URL("../reference/", import.meta.url);

export const referenceCases = readdirSync(folder)
  .filter((file) => file.endsWith(".json"))
  .map((file) => ({
    name: file.replace(".json", ""),
    ...JSON.parse(readFileSync(new URL(file, folder), "utf8")),
  }));

export function referenceScenario(name) {
  return structuredClone(referenceCases.find((each) => each.name === name).scenario);
}

function expectValue(actual, expected, scale, where) {
  if (typeof expected !== "number" || typeof actual !== "number") {
    expect(actual, where).toBe(expected);
    return;
  }
  const tolerance = 1e-9 * Math.abs(expected) + 1e-12 * scale;
  const message = `${where}: ${actual} against ${expected}`;
  expect(Math.abs(actual - expected), message).toBeLessThanOrEqual(tolerance);
}

function expectAssertion(actual, expected, temperatures, where) {
  expect(actual.verdict, where).toBe(expected.verdict);
  for (const [index, claim] of (expected.claims ?? []).entries()) {
    const found = actual.claims[index];
    expect(found.verdict, `${where}, claim ${index}`).toBe(claim.verdict);
    if (!claim.terms) {
      continue;
    }
    const values = [claim.lhs, claim.rhs, ...claim.terms];
    const scale = Math.max(1, ...temperatures, ...values.filter(Number.isFinite).map(Math.abs));
    const foundValues = [found.lhs, found.rhs, ...found.terms.map((term) => term.value)];
    expect(found.relation, where).toBe(claim.relation);
    expect(foundValues, where).toHaveLength(values.length);
    for (const [at, value] of values.entries()) {
      expectValue(foundValues[at], value, scale, `${where}, claim ${index}, value ${at}`);
    }
  }
}

/** Compares a report with a reference case, as tests/reference/README.md describes. */
export function expectReport(report, expected, temperatures) {
  for (const [name, value] of Object.entries(expected.quantities)) {
    expectValue(report.quantities[name], value, 1, name);
  }
  for (const result of expected.results) {
    const found = report.results.find(({ id }) => id === result.id);
    expectAssertion(found, result, temperatures, result.id);
    if (result.asPrinted) {
      expectAssertion(found.asPrinted, result.asPrinted, temperatures, `${result.id} as printed`);
    }
  }
}
