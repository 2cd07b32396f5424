import * as v from "valibot";
import { SavedValue } from "../../base/storage/saved-value.ts";

const guessesSchema = v.record(v.string(), v.string());
const schema = v.object({
  version: v.literal(1),
  guesses: guessesSchema,
  /** Those that the reader has cleared, kept so that they can be brought back. */
  cleared: v.optional(guessesSchema, {}),
});

/** The reader's guesses, by the name of the section that asks. */
export type Guesses = v.InferOutput<typeof guessesSchema>;

/** The guess of a reader who chose to see the answer. */
export const skipped = "skipped";

function split(guesses: Guesses, sections: string[]): [inside: Guesses, outside: Guesses] {
  const entries = Object.entries(guesses);
  return [
    Object.fromEntries(entries.filter(([name]) => sections.includes(name))),
    Object.fromEntries(entries.filter(([name]) => !sections.includes(name))),
  ];
}

/** The reader's answers to the questions that come before figures. It raises `change`. */
export class Predictions extends SavedValue<v.InferOutput<typeof schema>> {
  constructor(key: string) {
    super(key, schema, { version: 1, guesses: {}, cleared: {} });
  }

  guessAt(section: string): string | undefined {
    return this.value.guesses[section];
  }

  record(section: string, guess: string): void {
    this.update((saved) => ({ ...saved, guesses: { ...saved.guesses, [section]: guess } }));
  }

  /** Adds the guesses of sections that have none yet. */
  add(guesses: Guesses): void {
    this.update((saved) => ({ ...saved, guesses: { ...guesses, ...saved.guesses } }));
  }

  clear(sections: string[]): void {
    this.update((saved) => {
      const [cleared, guesses] = split(saved.guesses, sections);
      return { ...saved, guesses, cleared: { ...saved.cleared, ...cleared } };
    });
  }

  canRestore(sections: string[]): boolean {
    return sections.some((name) => this.value.cleared[name] && !this.guessAt(name));
  }

  restore(sections: string[]): void {
    this.update((saved) => {
      const [restored, cleared] = split(saved.cleared, sections);
      return { ...saved, cleared, guesses: { ...restored, ...saved.guesses } };
    });
  }
}
