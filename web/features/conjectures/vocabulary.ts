import { functions, type TermOutline } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { AmountKind } from "./amounts.ts";

/** Something that a claim can name. */
export interface Word {
  name: string;
  meaning: string;
  /** TeX. A function has none. */
  symbol?: string;
  kind: AmountKind;
  /** Missing for a parameter or a function. */
  term?: TermOutline;
}

const parameters: Word[] = [
  { name: "n", symbol: "n", meaning: "the sample size", kind: "plain" },
  {
    name: "lambda",
    symbol: "\\lambda",
    meaning: "the temperature of the Gibbs measure",
    kind: "temperature",
  },
  {
    name: "beta",
    symbol: "\\beta",
    meaning: "the temperature of the worst-case measure",
    kind: "temperature",
  },
  { name: "sigma", symbol: "\\sigma", meaning: "the noise of a regression", kind: "plain" },
  { name: "m", symbol: "m", meaning: "the number of inputs of a regression", kind: "plain" },
];

/** The terms and parameters among these names, each once and in its usual spelling. */
export async function wordsNamed(names: string[]): Promise<Word[]> {
  const terms = await engine.describeTerms(names);
  const words = names.flatMap((name, index): Word[] => {
    const term = terms[index];
    if (!term) {
      return parameters.filter((parameter) => parameter.name === name.toLowerCase());
    }
    const kind = term.isInformation ? "information" : "plain";
    return [{ name: term.name, symbol: term.symbol, meaning: term.words, kind, term }];
  });
  return [...new Map(words.map((word) => [word.name, word])).values()];
}

/** Every term of the catalogue, the parameters and the functions. */
export async function vocabulary(): Promise<Word[]> {
  const calls = Object.keys(functions).map(
    (name): Word => ({ name: `${name}(`, meaning: "a function", kind: "plain" }),
  );
  return [...parameters, ...(await wordsNamed(await engine.termNames())), ...calls];
}
