import { type Evaluation, InputError, type Scenario, tokenise, type WorkOptions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { Display } from "../../base/ui/display.ts";
import { amountText } from "./amounts.ts";
import { type Word, wordsNamed } from "./vocabulary.ts";

/** A claim that parses, with what is needed to show it. */
export interface ParsedClaim {
  text: string;
  tex: string;
  words: Word[];
  /** Whether the sides are amounts of information, and so may be shown in bits. */
  isInformation: boolean;
}

export interface JudgedClaim {
  parsed: ParsedClaim;
  sides: Evaluation;
  /** The value of each of the claim's words, in their order. */
  values: Evaluation[];
}

function wordsIn(text: string): Promise<Word[]> {
  return wordsNamed(tokenise(text).flatMap((token) => (token.type === "name" ? [token.text] : [])));
}

/** Rebuilt from the tokens, since half of a pasted formula such as `$a \le b$` would not parse. */
function sidesOf(text: string): string[] {
  const plain = tokenise(text).map((token) => token.text);
  return plain
    .join(" ")
    .split(/[<>]?=/)
    .filter(Boolean);
}

/** In `mutual <= ln(n)` the number is in nats too. In `gen <= mutual`, gen is still a loss. */
async function areAllInformation(sides: string[]): Promise<boolean> {
  const areInformation = await engine.areInformation(sides);
  const otherSides = sides.filter((_, index) => !areInformation[index]);
  const otherWords = (await Promise.all(otherSides.map(wordsIn))).flat();
  return areInformation.includes(true) && otherWords.every(({ name }) => name === "n");
}

/** Rejects with an `InputError` that gives the position of the fault. */
export async function parseClaim(text: string): Promise<ParsedClaim> {
  if (text.trim() === "") {
    throw new InputError("", "Type a claim, such as gen <= lambda * mutual");
  }
  const [tex = ""] = await engine.typeset([text]);
  const [words, isInformation] = await Promise.all([
    wordsIn(text),
    areAllInformation(sidesOf(text)),
  ]);
  return { text, tex, words, isInformation };
}

export async function judgeClaim(
  parsed: ParsedClaim,
  scenario: Scenario,
  options: WorkOptions,
): Promise<JudgedClaim> {
  const texts = [parsed.text, ...parsed.words.map(({ name }) => name)];
  const [sides, ...values] = await engine.evaluate(scenario, texts, options);
  return { parsed, sides: sides as Evaluation, values };
}

/** The value of each side, in the reader's unit. */
export function sideTexts({ parsed, sides }: JudgedClaim, display: Display): string[] {
  const kind = parsed.isInformation ? "information" : "plain";
  const values = sides.claim ? [sides.value, sides.claim.rhs] : [sides.value];
  return values.map((side) => amountText(side, kind, display));
}
