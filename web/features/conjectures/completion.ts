import { functions } from "#package";
import { engine } from "../../base/engine/client.ts";
import type { AmountKind } from "./amounts.ts";

/** Something that a claim can name. */
export interface Word {
  name: string;
  meaning: string;
  /** TeX. A function has none. */
  symbol?: string;
  kind: AmountKind;
}

/** The name under the caret, from `start` to `end`, and what it may become. */
export interface Completion {
  start: number;
  end: number;
  words: Word[];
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
];

const longestList = 7;

/** The terms and parameters among these names, each once and in its usual spelling. */
export async function wordsNamed(names: string[]): Promise<Word[]> {
  const terms = await engine.describeTerms(names);
  const words = names.flatMap((name, index): Word[] => {
    const term = terms[index];
    return term
      ? [
          {
            name: term.name,
            symbol: term.symbol,
            meaning: term.words,
            kind: term.isInformation ? "information" : "plain",
          },
        ]
      : parameters.filter((parameter) => parameter.name === name.toLowerCase());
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

/** Names that begin as typed come first, the shortest ahead, then those that contain it. */
export function completionAt(text: string, caret: number, known: Word[]): Completion | undefined {
  const typed = text
    .slice(0, caret)
    .match(/(?<![\w.])[a-z]\w*$/i)?.[0]
    .toLowerCase();
  if (!typed) {
    return undefined;
  }
  const place = ({ name }: Word) => name.toLowerCase().indexOf(typed);
  const beginning = known.filter((word) => place(word) === 0);
  beginning.sort((first, second) => first.name.length - second.name.length);
  const containing = typed.length > 1 ? known.filter((word) => place(word) > 0) : [];
  const words = [...beginning, ...containing].slice(0, longestList);
  // A finished name needs no list, which would hide its verdict.
  const isFinished = beginning.length === 1 && beginning[0]?.name.toLowerCase() === typed;
  if (isFinished || words.length === 0) {
    return undefined;
  }
  const rest = text.slice(caret).match(/^\w*/)?.[0] ?? "";
  return { start: caret - typed.length, end: caret + rest.length, words };
}
