import type { Value, WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { Display } from "../../base/ui/display.ts";
import { numberTex, wholeDocument } from "../../lab/share/latex.ts";
import type { ClaimView } from "../../lab/share/view.ts";
import { parseClaim } from "./claim.ts";

/** A LaTeX document with a claim or an expression that the reader typed, and its numbers. */
export async function claimLatex(
  { claim, scenario }: ClaimView,
  display: Display,
  options: WorkOptions,
): Promise<string> {
  const { tex, isInformation } = await parseClaim(claim);
  const [found] = await engine.evaluate(scenario, [claim], options);
  const shown = (value: Value | undefined) => `$${numberTex(value, isInformation, display)}$`;
  const values = found?.claim
    ? `The left side is ${shown(found.value)} and the right side is ${shown(found.claim.rhs)}.`
    : `Its value is ${shown(found?.value)}.`;
  // A constant in the claim would otherwise be read as so many bits.
  const remark = display.unit === "bits" ? " The formula itself is written for nats." : "";
  return wholeDocument(`\\[ ${tex} \\]\n${values}${remark}`, scenario, display);
}
