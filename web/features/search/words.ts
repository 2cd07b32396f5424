/**
 * The words of a text, in a form that ignores letter case, accents, and the differences between
 * British and American spelling. The form is for comparing, and is never shown.
 */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/['’]s\b/g, "")
    .replace(/(?<=\p{L}{2})(?=\d)/gu, " ");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map(inOneSpelling);
}

/** generalize and generalise; neighbour and neighbor; centred and centered; modelled and modeled. */
function inOneSpelling(word: string): string {
  return word
    .replace(/(?<=..[iy])z/g, "s")
    .replace(/(?<=...)ou(?=r|$)/g, "o")
    .replace(/(?<=..)tre(?=s?$)/, "ter")
    .replace(/(?<=..)tred$/, "tered")
    .replaceAll("ll", "l");
}

/** The start that a plural shares with its singular: "entropies" gives "entrop". */
export function stemOf(word: string): string {
  return word.replace(/(?<=...)(ies|(?<=s)es|(?<!s)s)$/, "");
}
