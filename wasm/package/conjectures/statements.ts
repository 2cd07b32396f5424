import { type ClaimOutline, sharedOutlines, type TermOutline } from "../checking/catalogue.ts";
import { callCore } from "../core.ts";
import { InputError, quoted } from "../support/errors.ts";

/** A claim of a result or bound, as text that `evaluate` and `refute` read. */
export interface StatedClaim {
  text: string;
  /** Its index among the result's claims. */
  index: number;
  /** Whether this is the printed form of a claim that the lab corrects. */
  asPrinted: boolean;
}

function signedSum(parts: { text: string; sign: number }[]): string {
  const sum = parts.map(({ text, sign }) => `${sign < 0 ? "-" : "+"} ${text}`).join(" ");
  return sum.replace(/^\+ /, "").replace(/^- /, "-") || "0";
}

function scaled(text: string, scale: TermOutline["scale"]): string {
  if (scale === "1") {
    return text;
  }
  return scale.startsWith("1/") ? `${text} / ${scale.slice(2)}` : `${scale} * ${text}`;
}

function sideText(terms: TermOutline[]): string {
  const common = terms[0]?.scale ?? "1";
  if (terms.length > 1 && common !== "1" && terms.every(({ scale }) => scale === common)) {
    return scaled(`(${signedSum(terms.map(({ name, sign }) => ({ text: name, sign })))})`, common);
  }
  return signedSum(terms.map(({ name, sign, scale }) => ({ text: scaled(name, scale), sign })));
}

function claimText({ left, relation, right }: ClaimOutline): string {
  return `${sideText(left)} ${relation} ${sideText(right)}`;
}

/** The claims of a result or bound, then their printed forms where those differ. */
export async function claimsOf(id: string): Promise<StatedClaim[]> {
  const bound = (await callCore((core) => core.boundOutlines())).find((each) => each.id === id);
  if (bound) {
    return [{ text: bound.claim, index: 0, asPrinted: false }];
  }
  const outline = (await sharedOutlines()).find((each) => each.id === id);
  if (!outline) {
    throw new InputError("", `${quoted(id)} is not the id of a result or bound`);
  }
  const stated = (claims: ClaimOutline[], asPrinted: boolean) =>
    claims.map((claim, index) => ({ text: claimText(claim), index, asPrinted }));
  const corrected = stated(outline.corrected.claims, false);
  const printed = stated(outline.printed?.claims ?? [], true);
  return [...corrected, ...printed.filter(({ text, index }) => text !== corrected[index]?.text)];
}

/** The terms that have names of their own, then every other term of the catalogue. */
export async function termNames(): Promise<string[]> {
  const own = await callCore((core) => core.ownTermNames());
  const used = (await sharedOutlines())
    .flatMap(({ corrected, printed }) => [...corrected.claims, ...(printed?.claims ?? [])])
    .flatMap(({ left, right }) => [...left, ...right].map(({ name }) => name));
  return [...new Set([...own, ...used])];
}
