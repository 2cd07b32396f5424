import file from "../../content/glossary/symbols.md";
import viewFile from "../../content/glossary/view-symbols.md";

export interface Entry {
  tex: string;
  name: string;
  /** A regular expression that finds the symbol in TeX. A symbol that is one Latin letter needs none. */
  finds?: string;
  /** A CSS selector. In formulas elsewhere, the letter means something else. */
  onlyWithin?: string;
  /** A regular expression that finds it in plain text, where `P_{S}` reads "PS". */
  inLabels?: string;
  /** The same for the parts of a page that a CSS selector names. These come before `inLabels`. */
  within?: Record<string, string>;
  /** HTML for `<gap-prose>`. */
  meaning: string;
}

/** The symbols, under their headings. */
export const symbolGroups = { ...file.meta, ...viewFile.meta } as Record<string, Entry[]>;

const entries = Object.values(symbolGroups).flat();

/** TeX as the core spells it: `P_\Theta` becomes `P_{\Theta}`, and `\vert` a bar. */
function respelt(source: string): string {
  return source.replace(/(?<=P|\{R\})_(\\[a-z]+|[A-Z])/gi, "_{$1}").replace(/\\vert\s*/g, "|");
}

/** With its commands and words blanked out, so that each letter that is left is a symbol. */
function bareLetters(source: string): string {
  const notSymbols = /\\(math[a-z]+|text|operatorname|begin|end)\{.*?\}|\\[a-z]+/gi;
  return source.replace(notSymbols, (found) => " ".repeat(found.length));
}

/** Whether some text lies in the part of the page that a CSS selector names. */
export type IsWithin = (selector: string) => boolean;

/** The symbols that occur in some TeX, in the order of their first appearance. */
export function symbolsIn(sources: readonly string[], isWithin: IsWithin = () => true): Entry[] {
  const source = respelt(sources.join(" "));
  const letters = bareLetters(source);
  return entries
    .filter(({ onlyWithin }) => !onlyWithin || isWithin(onlyWithin))
    .map((entry) => ({
      entry,
      place: entry.finds ? source.search(entry.finds) : letters.indexOf(entry.tex),
    }))
    .filter(({ place }) => place >= 0)
    .sort((first, second) => first.place - second.place)
    .map(({ entry }) => entry);
}

/** A symbol, and the part of a text that it takes. */
export interface LabelSymbol {
  entry: Entry;
  start: number;
  end: number;
}

// A Latin letter is no symbol inside a word or after a count, as in "3L".
const wordStart = /(?:(?![a-zA-Z])|(?<![\w’'…]))/.source;
// Nor is it one in a key to abbreviations, whose colon has an unbreakable space, or as an initial.
const wordEnd = /(?<!\w(?=[a-zA-Z…]|-[a-z]|:\u00a0)|[A-Z](?=\.\s[A-Z]))/.source;

/**
 * The symbols of a plain text.
 * Where two entries fit one place, the later in the glossary is the more particular.
 */
export function symbolsInLabel(text: string, isWithin: IsWithin): LabelSymbol[] {
  const general = entries.flatMap((entry) =>
    entry.inLabels ? { entry, pattern: entry.inLabels } : [],
  );
  const local = entries.flatMap((entry) =>
    Object.entries(entry.within ?? {}).flatMap(([selector, pattern]) =>
      new RegExp(pattern).test(text) && isWithin(selector) ? { entry, pattern } : [],
    ),
  );
  const finders = [...general, ...local].reverse();
  const groups = finders.map(({ pattern }) => `(${pattern})`).join("|");
  const matches = text.matchAll(new RegExp(`${wordStart}(?:${groups})${wordEnd}`, "g"));
  return [...matches].map((match) => ({
    entry: finders[match.slice(1).findIndex(Boolean)]?.entry as Entry,
    start: match.index,
    end: match.index + match[0].length,
  }));
}
