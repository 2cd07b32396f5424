import * as v from "valibot";
import type { Scenario } from "#package";
import type { SavedDocument } from "../../base/scenario/saved-document.ts";
import { SavedValue } from "../../base/storage/saved-value.ts";
import { savedWork } from "../../base/storage/storage.ts";
import { gallery } from "../../lab/catalogue/gallery.ts";
import { documentAt } from "../../lab/editor/documents.ts";

const entrySchema = v.object({
  /** The key of the example's document. */
  id: v.string(),
  /** Empty while the example goes by its title. */
  name: v.string(),
  isRemoved: v.boolean(),
});
const schema = v.object({ version: v.literal(1), entries: v.array(entrySchema) });

type Entry = v.InferOutput<typeof entrySchema>;

export interface MyExample extends Entry {
  /** The name to show, which no other example has. */
  label: string;
  document: SavedDocument;
}

/** Version 1 had room for one example, under this key. */
const firstId = "own";

function exampleDocument(id: string): SavedDocument {
  // Each has a saved original. The coin shows only if that could not be read.
  return documentAt(id, () => ({ ...(gallery.get("coin") as Scenario) }));
}

/** The reader's own examples, oldest first. Adding one replaces none. It raises `change`. */
class MyExamples extends SavedValue<v.InferOutput<typeof schema>> {
  get examples(): MyExample[] {
    return this.all.filter(({ isRemoved }) => !isRemoved);
  }

  /** They can be put back until they are deleted. */
  get removed(): MyExample[] {
    return this.all.filter(({ isRemoved }) => isRemoved);
  }

  documentOf(id: string): SavedDocument | undefined {
    const isListed = this.entries.some((entry) => entry.id === id && !entry.isRemoved);
    return isListed ? exampleDocument(id) : undefined;
  }

  /** Gives the example's id, which is an old one if the same scenario is listed already. */
  add(scenario: Scenario): string {
    const text = JSON.stringify(scenario);
    const same = this.examples.find(({ document }) => JSON.stringify(document.scenario) === text);
    if (same) {
      return same.id;
    }
    // Random, so that two tabs never pick the same key.
    const id = `own:${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    exampleDocument(id).create(scenario);
    this.setEntries([...this.entries, { id, name: "", isRemoved: false }]);
    return id;
  }

  change(id: string, changes: Partial<Entry>): void {
    this.setEntries(
      this.entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)),
    );
  }

  delete(id: string): void {
    exampleDocument(id).erase();
    this.setEntries(this.entries.filter((entry) => entry.id !== id));
  }

  /** Includes the one example of version 1, which kept no list. */
  private get entries(): Entry[] {
    const { entries } = this.value;
    const hasUnlistedFirst =
      entries.every(({ id }) => id !== firstId) &&
      savedWork.read(`scenario:${firstId}-original`) !== null;
    return hasUnlistedFirst ? [{ id: firstId, name: "", isRemoved: false }, ...entries] : entries;
  }

  private get all(): MyExample[] {
    const taken = new Set<string>();
    return this.entries.map((entry) => {
      const document = exampleDocument(entry.id);
      // "Break it" may have swapped in another example. The list keeps the title from before.
      const { title } = (document.breakage?.intact ?? document).scenario;
      const name = entry.name || title || "Untitled";
      let label = name;
      for (let copy = 2; taken.has(label); copy++) {
        label = `${name} (${copy})`;
      }
      taken.add(label);
      return { ...entry, label, document };
    });
  }

  private setEntries(entries: Entry[]): void {
    this.update(() => ({ version: 1, entries }));
  }
}

export const myExamples = new MyExamples("shelf", schema, { version: 1, entries: [] });
