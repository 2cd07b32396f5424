import { InputError, quoted } from "../support/errors.ts";
import { counted } from "../support/words.ts";

/** A column's name in the header, or its position from 1. */
export type ColumnName = string | number;

function lettersOf(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.()[\]-]/g, "");
}

/** From strict to lenient. The last drops a unit, as in “Mass (g)”. */
const spellings = [
  (name: string) => name.trim(),
  lettersOf,
  (name: string) => lettersOf(name.split(/[([（]/, 1)[0] ?? ""),
];

/** The indices of the names that match `wanted` under the strictest spelling that finds any. */
export function matchesOf(wanted: ColumnName, names: string[]): number[] {
  if (typeof wanted === "number") {
    return [];
  }
  for (const [rank, spell] of spellings.entries()) {
    const key = rank === 0 ? spell(wanted) : lettersOf(wanted);
    const found = names.flatMap((name, index) => (key && spell(name) === key ? [index] : []));
    if (found.length > 0) {
      return found;
    }
  }
  return [];
}

/** The first `most` words in quotation marks, and how many more there are. */
export function listed(words: string[], most: number): string {
  const rest = words.length > most ? ` and ${words.length - most} more` : "";
  return words.slice(0, most).map(quoted).join(", ") + rest;
}

export function findColumn(wanted: ColumnName | undefined, names: string[], path: string): number {
  const choices = `The columns are ${listed(names, 20)}`;
  if (typeof wanted !== "string" && typeof wanted !== "number") {
    throw new InputError(path, `is missing, but must name a column. ${choices}`);
  }
  const given = `is ${quoted(String(wanted))}, but`;
  const [first, ...others] = matchesOf(wanted, names);
  if (first !== undefined && others.length > 0) {
    const positions = [first, ...others].slice(0, 10).map((index) => index + 1);
    const detail = `${counted(others.length + 1, "column")} have that name`;
    throw new InputError(path, `${given} ${detail}. Give its position: ${positions.join(" or ")}`);
  }
  const index = first ?? Number(wanted) - 1;
  if (names[index] === undefined) {
    throw new InputError(path, `${given} no column has that name. ${choices}`);
  }
  return index;
}
