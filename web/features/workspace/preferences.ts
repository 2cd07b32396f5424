import * as v from "valibot";
import { SavedValue } from "../../base/storage/saved-value.ts";
import type { Unit } from "../../base/ui/display.ts";

const schema = v.object({
  version: v.literal(1),
  theme: v.picklist(["auto", "light", "dark"]),
  unit: v.picklist(["nats", "bits"]),
  /** The example on which results run: an id in My examples or the gallery, or "" for each result's default. */
  example: v.string(),
});

type Saved = v.InferOutput<typeof schema>;

const defaults: Saved = { version: 1, theme: "auto", unit: "nats", example: "" };

/** The reader's settings for the whole site. It raises `change`. */
class Preferences extends SavedValue<Saved> {
  /** Not saved, since a reader who came back to it would be lost. */
  isProjecting = false;

  /** The unit of a shared link, and the pages on which it applies. */
  private link?: { unit: Unit; paths: string[] };

  get saved(): Saved {
    return this.value;
  }

  /** The unit on show: the reader's own, except on the pages that a link opened. */
  get unit(): Unit {
    return this.link?.unit ?? this.saved.unit;
  }

  set(changes: Partial<Saved>): void {
    this.update((saved) => ({ ...saved, ...changes }));
  }

  /** The reader's choice ends a link's unit, even if it is the unit that was saved already. */
  setUnit(unit: Unit): void {
    this.link = undefined;
    if (unit === this.saved.unit) {
      this.dispatchEvent(new Event("change"));
    } else {
      this.set({ unit });
    }
  }

  showLinkUnit(unit: Unit, paths: string[]): void {
    this.link = { unit, paths };
    this.dispatchEvent(new Event("change"));
  }

  dropLinkUnitOutside(path: string): void {
    if (!this.link?.paths.includes(path)) {
      this.link = undefined;
    }
  }

  setProjecting(isProjecting: boolean): void {
    this.isProjecting = isProjecting;
    this.dispatchEvent(new Event("change"));
  }
}

export const preferences = new Preferences("preferences", schema, defaults);
