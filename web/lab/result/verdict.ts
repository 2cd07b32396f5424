import { html, nothing, type TemplateResult } from "lit";
import { type Assertion, type Claim, capitalised, isNoise, toNumber, type Verdict } from "#package";
import type { Subject } from "../../base/figure/figure.ts";
import { isClaimInNats } from "../../base/text/terms.ts";
import { type Display, formatNumber } from "../../base/ui/display.ts";
import { verdictBadge } from "../../base/ui/status.ts";

const whyUndefined = "a side is ∞ − ∞ or log(0/0), or uses a measure that does not exist";

const manyDigits = 12;

function isInformation(outline: Subject["outline"], claimIndex: number): boolean {
  const claim = outline.corrected.claims[claimIndex];
  return claim !== undefined && isClaimInNats(claim);
}

function comparison(claim: Claim, shown: (value: Claim["lhs"]) => string): string {
  const [left, right] = [shown(claim.lhs), shown(claim.rhs)];
  if (claim.regardless === "holds" && claim.relation === "=") {
    return `both sides are ${left}`;
  }
  return `the left side is ${left} and the right side is ${right}`;
}

/** How the two sides compare, whether or not the hypotheses are met. */
function sidesInWords({ result, outline }: Subject, display: Display): string {
  const { claims, conclusion } = result;
  if (conclusion) {
    return conclusion.met
      ? [conclusion.text, conclusion.witness].filter(Boolean).join(", ")
      : (conclusion.witness ?? "");
  }
  const [first] = claims;
  const isOneValue = (claim: Claim) =>
    claim.verdict === "holds" && claim.relation === "=" && claim.lhs === first?.lhs;
  if (claims.length > 1 && claims.every(isOneValue)) {
    return `both give ${display.number(first?.lhs)}`;
  }
  const parts = claims.map((claim, index) => {
    const isInNats = isInformation(outline, index);
    const words =
      claim.reason ??
      (claim.regardless === "undefined"
        ? whyUndefined
        : comparison(claim, (value) => display.quantity(value, isInNats)));
    const unmet = claim.verdict === "not-applicable" && result.verdict !== claim.verdict;
    return claims.length > 1
      ? `in (${"ab"[index]})${unmet ? ", which does not apply," : ""} ${words}`
      : words;
  });
  return parts.join("; ");
}

const despiteUnmet: Partial<Record<Verdict, string>> = {
  holds: "The conclusion is true here anyway:",
  fails: "And the conclusion is false here:",
};

function sentence(text: string): string {
  return `${capitalised(text)}.`;
}

/** What becomes of the conclusion, in plain words. */
export function outcomeWords(subject: Subject, display: Display): string {
  const { verdict, regardless } = subject.result;
  const found = sidesInWords(subject, display);
  const lead = verdict === "not-applicable" && despiteUnmet[regardless];
  return lead ? `${lead} ${found}.` : sentence(found);
}

export function verdictWords(subject: Subject, display: Display): string {
  const { verdict, hypotheses } = subject.result;
  const unmet = verdict === "not-applicable" && hypotheses.find(({ met }) => !met);
  return (unmet ? `It assumes that ${unmet.text}. ` : "") + outcomeWords(subject, display);
}

/** Left minus right. Mere rounding error is 0, until the reader asks for more digits. */
function residualOf({ lhs, rhs, tolerance }: Claim, { digits }: Display): number {
  const residual = toNumber(lhs) - toNumber(rhs);
  const isHidden = digits < manyDigits && isNoise(residual, tolerance, Math.abs(toNumber(lhs)));
  return isHidden ? 0 : residual;
}

function residuals({ result, outline }: Subject, display: Display): string[] {
  return result.claims.flatMap((claim, index) => {
    const { tolerance, relation } = claim;
    const isInNats = isInformation(outline, index);
    const residual = residualOf(claim, display);
    const short = (value: number) => formatNumber(display.convert(value, isInNats), 2);
    const part = result.claims.length > 1 ? ` (${"ab"[index]})` : "";
    const name = (relation === "=" ? "Residual" : "Left minus right") + part;
    const unit = isInNats ? ` ${display.unit}` : "";
    return Number.isFinite(residual)
      ? [`${name} ${short(residual)}, tolerance ${short(tolerance)}${unit}.`]
      : [];
  });
}

function digitsSwitch(display: Display, { claims }: Assertion): TemplateResult | typeof nothing {
  const isShort = display.digits < manyDigits;
  const toggle = () => display.set({ digits: isShort ? manyDigits : 4 });
  return claims.length === 0
    ? nothing
    : html`Rounded to ${display.digits} digits.
        <button class="quiet screen-only" @click=${toggle}>${isShort ? "More" : "Fewer"} digits</button>`;
}

export function verdictLine(subject: Subject, display: Display): TemplateResult {
  return html`<div class="verdict">
    <span>${verdictBadge(subject.result.verdict)}&ensp;${verdictWords(subject, display)}</span>
    <span class="small muted">${residuals(subject, display).join(" ")} ${digitsSwitch(display, subject.result)}</span>
  </div>`;
}
