import * as v from "valibot";
import { type ExerciseSummary, InputError } from "#wasm/index.ts";
import { parseJson } from "#wasm/json.ts";
import { conform, fieldOf, fields, mustBe } from "#wasm/scenario/shapes.ts";
import { savedWork } from "../kit/storage.ts";

/** From the least to the most. `mastered` is right at the first try, without help. */
const standings = ["new", "tried", "solved", "mastered"] as const;
export type Standing = (typeof standings)[number];

export const largestProgressBytes = 2_000_000;

const version = v.literal(1, mustBe("1"));
const bySeed = v.record(
  v.pipe(v.string(), v.regex(/^\d{1,9}$/, "is not a seed")),
  v.pipe(
    v.string(mustBe("a word")),
    v.toLowerCase(),
    v.picklist(standings, mustBe(standings.join(", "))),
  ),
  mustBe("an object of seeds"),
);
const stored = fields({ version, seeds: bySeed });
const exported = fields({
  version,
  progress: v.record(v.pipe(v.string(), v.toLowerCase()), bySeed, mustBe("an object of exercises")),
});

type BySeed = Record<string, Standing>;

const keyStart = "exercise:";

function best(list: (Standing | undefined)[]): Standing {
  return standings.findLast((standing) => list.includes(standing)) ?? "new";
}

/**
 * The reader's progress. Each exercise has its own entry, which is read again before every write,
 * so that two tabs add to each other's work. It raises `change`.
 */
export class Progress extends EventTarget {
  constructor() {
    super();
    globalThis.addEventListener?.("storage", () => this.announce());
  }

  private seedsOf(id: string): BySeed {
    const parse = (text: string) => conform(stored, JSON.parse(text), "The progress").seeds;
    return savedWork.read(keyStart + id, parse) ?? {};
  }

  /** On one seed, or the best on any. */
  standing(id: string, seed?: number): Standing {
    const seeds = this.seedsOf(id);
    return best(seed === undefined ? Object.values(seeds) : [seeds[seed]]);
  }

  /** The first seed after `seed` that the reader has not worked on. */
  freshSeed(id: string, seed = 0): number {
    const seeds = this.seedsOf(id);
    let fresh = seed + 1;
    while (fresh in seeds) {
      fresh++;
    }
    return fresh;
  }

  /** Unfinished numbers if there are any, and otherwise new ones. */
  seedToResume(id: string): number {
    const [seed] =
      Object.entries(this.seedsOf(id)).findLast(([, standing]) => standing === "tried") ?? [];
    return seed && this.standing(id) === "tried" ? Number(seed) : this.freshSeed(id);
  }

  /** A wrong answer and a request for help count alike: the numbers are no longer fresh. */
  record(id: string, seed: number, isRight: boolean): void {
    const reward = this.standing(id, seed) === "new" ? "mastered" : "solved";
    this.merge(id, { [seed]: isRight ? reward : "tried" });
    this.announce();
  }

  reset(id: string): void {
    savedWork.write(keyStart + id, null);
    this.announce();
  }

  /** Unfinished work first, then the next new exercise, then one that needed help. */
  suggestion(exercises: ExerciseSummary[]): ExerciseSummary | undefined {
    const order: Standing[] = ["tried", "new", "solved"];
    return order.flatMap(
      (standing) => exercises.find(({ id }) => this.standing(id) === standing) ?? [],
    )[0];
  }

  export(): string {
    const ids = savedWork.keys(keyStart).map((key) => key.slice(keyStart.length));
    const progress = Object.fromEntries(ids.sort().map((id) => [id, this.seedsOf(id)]));
    return `${JSON.stringify({ version: 1, progress }, null, 2)}\n`;
  }

  /** Adds a file's progress to what is here, and says how many exercises it had. */
  import(text: string): number {
    const json = parseJson(text, "The file");
    if (fieldOf(json, "progress") === undefined) {
      throw new InputError("", "This is not a file of progress: it has no field “progress”");
    }
    const entries = Object.entries(conform(exported, json, "The file").progress);
    for (const [id, seeds] of entries) {
      this.merge(id, seeds);
    }
    this.announce();
    return entries.length;
  }

  private merge(id: string, added: BySeed): void {
    const seeds = this.seedsOf(id);
    for (const [seed, standing] of Object.entries(added)) {
      seeds[seed] = best([seeds[seed], standing]);
    }
    savedWork.write(keyStart + id, JSON.stringify({ version: 1, seeds }));
  }

  private announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}

export const progress = new Progress();
