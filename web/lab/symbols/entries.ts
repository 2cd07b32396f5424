import file from "../../content/glossary/symbols.md";

export interface Entry {
  tex: string;
  name: string;
  /** A regular expression that finds the symbol in a statement's TeX. */
  finds: string;
  /** HTML for `<gap-prose>`. */
  meaning: string;
}

/** The symbols, under their headings. */
export const symbolGroups = file.meta as Record<string, Entry[]>;

/** The symbols that occur in some TeX, in the order of their first appearance. */
export function symbolsIn(sources: readonly string[]): Entry[] {
  const source = sources.join(" ");
  return Object.values(symbolGroups)
    .flat()
    .map((entry) => ({ entry, place: source.search(entry.finds) }))
    .filter(({ place }) => place >= 0)
    .sort((first, second) => first.place - second.place)
    .map(({ entry }) => entry);
}
