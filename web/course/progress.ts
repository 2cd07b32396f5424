import * as v from "valibot";
import { savedWork } from "../kit/storage.ts";
import type { Lesson } from "./lessons.ts";
import { comparisons } from "./prediction-key.ts";

const guessSchema = v.picklist([...comparisons, "skipped"]);
const schema = v.object({ version: v.literal(1), guesses: v.record(v.string(), guessSchema) });

export type Guess = v.InferOutput<typeof guessSchema>;

/** The reader's predictions, by the names of their sections. It raises `change`. */
class Progress extends EventTarget {
  private guesses =
    savedWork.read("course", (text) => v.parse(schema, JSON.parse(text)))?.guesses ?? {};

  guessAt(section: string): Guess | undefined {
    return this.guesses[section];
  }

  tally({ sections }: Lesson): { made: number; asked: number } {
    const asking = sections.filter(({ prediction }) => prediction);
    return { made: asking.filter(({ name }) => this.guessAt(name)).length, asked: asking.length };
  }

  record(section: string, guess: Guess): void {
    this.save({ ...this.guesses, [section]: guess });
  }

  forget({ sections }: Lesson): void {
    const names = sections.map(({ name }) => name);
    const kept = Object.entries(this.guesses).filter(([name]) => !names.includes(name));
    this.save(Object.fromEntries(kept));
  }

  private save(guesses: Record<string, Guess>): void {
    this.guesses = guesses;
    savedWork.write("course", JSON.stringify({ version: 1, guesses }));
    this.dispatchEvent(new Event("change"));
  }
}

export const progress = new Progress();
