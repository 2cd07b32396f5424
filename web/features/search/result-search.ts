import { type StatementOutline, titleOf } from "#package";
import synonymFile from "../../content/glossary/synonyms.md";
import { contentOf } from "../../lab/catalogue/results.ts";
import { type Section, sections } from "../../lab/catalogue/sections.ts";
import { symbolsIn } from "../../lab/symbols/entries.ts";
import { stemOf, wordsOf } from "./words.ts";

const synonyms = (synonymFile.meta.synonyms as string[][]).map((line) => line.map(wordsOf));

/** The terms and hypotheses of a statement in words, and the glossary's names for its symbols. */
function partsOf({ corrected }: StatementOutline): string[] {
  const { claims, hypotheses, conclusion } = corrected;
  const terms = claims.flatMap(({ left, right }) => [...left, ...right]);
  const conditions = conclusion ? [...hypotheses, conclusion] : hypotheses;
  const symbols = symbolsIn([...terms, ...conditions].map(({ tex }) => tex));
  return [
    ...terms.flatMap(({ name, words }) => [name, words]),
    ...conditions.map(({ text }) => text),
    ...symbols.map(({ name }) => name),
  ];
}

function proseOf(id: string): string[] {
  const { question, html } = contentOf(id);
  return [question, html].map((text) =>
    text.replaceAll("&#39;", "'").replace(/<[^>]*>|&\w+;/g, " "),
  );
}

function withSynonyms(texts: string[]): string[] {
  const passages = texts.map(wordsOf);
  const spaced = (words: string[]) => ` ${words.map(stemOf).join(" ")} `;
  // The bar keeps a phrase from running across two passages.
  const whole = passages.map(spaced).join("|");
  const lines = synonyms.filter((line) => line.some((phrase) => whole.includes(spaced(phrase))));
  return [...new Set([...passages.flat(), ...lines.flat(2)])];
}

/** Finds results by their number, their prose, and what their statements are made of. */
export class ResultSearch {
  private readonly wordsById = new Map<string, string[]>();

  constructor(catalogue: readonly StatementOutline[]) {
    for (const section of sections) {
      for (const id of section.ids) {
        const parts = catalogue.filter((outline) => outline.id === id).flatMap(partsOf);
        const texts = [titleOf(id), section.title, ...proseOf(id), ...parts];
        this.wordsById.set(id, withSynonyms(texts));
      }
    }
  }

  /** The results that have every word of the query, in the paper's sections and order. */
  find(query: string): Section[] {
    const wanted = wordsOf(query);
    const isFound = (id: string) => wanted.every((word) => this.has(id, word));
    return sections
      .map(({ title, ids }) => ({ title, ids: ids.filter(isFound) }))
      .filter(({ ids }) => ids.length > 0);
  }

  private has(id: string, word: string): boolean {
    // A number means the result's own, and not one that its text mentions.
    if (/^\d/.test(word)) {
      return wordsOf(titleOf(id)).includes(word);
    }
    // The start of a word is enough, since the list follows the typing.
    const start = stemOf(word);
    return (this.wordsById.get(id) ?? []).some((known) => known.startsWith(start));
  }
}
