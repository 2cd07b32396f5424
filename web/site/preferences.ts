import * as v from "valibot";
import { savedWork } from "../kit/storage.ts";

const schema = v.object({
  version: v.literal(1),
  theme: v.picklist(["auto", "light", "dark"]),
  unit: v.picklist(["nats", "bits"]),
  /** The example on which results run: `own`, a gallery id, or "" for each result's default. */
  example: v.string(),
});

type Saved = v.InferOutput<typeof schema>;

const defaults: Saved = { version: 1, theme: "auto", unit: "nats", example: "" };

/** The reader's settings for the whole site. It raises `change`. */
class Preferences extends EventTarget {
  saved = savedWork.read("preferences", (text) => v.parse(schema, JSON.parse(text))) ?? defaults;
  /** Not saved, since a reader who came back to it would be lost. */
  isProjecting = false;

  set(changes: Partial<Saved>): void {
    this.saved = { ...this.saved, ...changes };
    savedWork.write("preferences", JSON.stringify(this.saved));
    this.dispatchEvent(new Event("change"));
  }

  project(isProjecting: boolean): void {
    this.isProjecting = isProjecting;
    this.dispatchEvent(new Event("change"));
  }
}

export const preferences = new Preferences();
