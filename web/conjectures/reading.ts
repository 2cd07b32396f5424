import { tokenise } from "#wasm/expression/tokens.ts";
import { type Evaluation, InputError, type Scenario, type WorkOptions } from "#wasm/index.ts";
import { engine } from "../engine/client.ts";
import { type Word, wordsNamed } from "./completion.ts";

/** A claim that parses, with what is needed to show it. */
export interface Reading {
  text: string;
  tex: string;
  words: Word[];
  /** Whether the claim, and then each word, is an amount of information. */
  areInformation: boolean[];
}

export interface Finding {
  reading: Reading;
  sides: Evaluation;
  /** In the order of the reading's words. */
  values: Evaluation[];
}

/** Rejects with an `InputError` that gives the position of the fault. */
export async function readClaim(text: string): Promise<Reading> {
  if (text.trim() === "") {
    throw new InputError("", "Type a claim, such as gen <= lambda * mutual");
  }
  const [tex = ""] = await engine.typeset([text]);
  const names = tokenise(text).flatMap((token) => (token.type === "name" ? [token.text] : []));
  const words = await wordsNamed(names);
  const areInformation = await engine.areInformation([text, ...words.map(({ name }) => name)]);
  return { text, tex, words, areInformation };
}

export async function judgeClaim(
  reading: Reading,
  scenario: Scenario,
  options: WorkOptions,
): Promise<Finding> {
  const texts = [reading.text, ...reading.words.map(({ name }) => name)];
  const [sides, ...values] = await engine.evaluate(scenario, texts, options);
  return { reading, sides: sides as Evaluation, values };
}

/** The controls that move what a claim reads. */
export function controlsFor({ words }: Reading): string[] {
  const reads = (pattern: RegExp) => words.some(({ name }) => pattern.test(name));
  const isOfFocusOnly = reads(/^at/) && !reads(/^(?!at|lambda$|beta$)/);
  const wanted = {
    "algorithm.kind": !isOfFocusOnly,
    "algorithm.noise": !isOfFocusOnly,
    n: !isOfFocusOnly,
    "gibbs.lambda": !reads(/^beta$|Worst/) || reads(/^lambda$|Gibbs/),
    "worstCase.beta": reads(/^beta$|Worst/),
    "focus.modelMeasures[0]": reads(/^atDataset.*(P1|Mix)/),
    "focus.pointMeasures[0]": reads(/^atModel.*(P1|Mix)/),
  };
  return Object.entries(wanted).flatMap(([path, isWanted]) => (isWanted ? [path] : []));
}
