import { expect, test } from "vitest";
import { Display } from "../../../../web/base/ui/display.ts";
import { claimLatex } from "../../../../web/features/conjectures/latex.ts";
import { exampleFor } from "../../../../web/lab/catalogue/results.ts";

function latex(claim, unit) {
  const display = Object.assign(new Display(), { unit });
  return claimLatex({ claim, scenario: exampleFor("theorem-14") }, display, {});
}

test("a claim's LaTeX is in the unit on screen", async () => {
  expect(await latex("mutual <= ln(2)", "nats")).toContain("right side is $0.6931\\text{ nats}$");
  expect(await latex("mutual <= ln(2)", "bits")).toContain("right side is $1\\text{ bits}$");
  expect(await latex("gen <= mutual", "bits")).not.toContain("\\text{ bits}");
  expect(await latex("gen <= 2", "bits")).toContain("right side is $2$");
});
