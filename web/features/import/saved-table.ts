import { strFromU8 } from "fflate";
import * as v from "valibot";
import { bytesOfBase64 } from "#package";
import { SavedValue } from "../../base/storage/saved-value.ts";
import { choicesSchema } from "./choices.ts";
import { penguins, TableSession } from "./session.ts";

// What brings the data page back after a reload: the last file, and the choices made about each.

/** A browser gives the whole site about 5 MB, which the reader's other work needs too. */
export const largestKeptFile = 500_000;
const mostRememberedFiles = 20;

const fileSchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Left out for the penguins, and for a file too large to keep. */
  base64: v.optional(v.pipe(v.string(), v.base64())),
});

// Kept apart, so that moving a slider does not write the file again.
const lastFile = new SavedValue("data:file", v.nullable(fileSchema), null);
const choicesByFile = new SavedValue(
  "data:choices",
  v.array(v.object({ id: v.string(), choices: choicesSchema })),
  [],
);

/** Counts the files opened, so that one that is slow to read cannot replace a later one. */
let requests = 0;

export function isTooLargeToKeep({ source }: TableSession): boolean {
  return source instanceof Blob && source.size > largestKeptFile;
}

async function keepFile(session: TableSession): Promise<void> {
  const { id, name, source } = session;
  const request = ++requests;
  const isKept = source instanceof Blob && !isTooLargeToKeep(session);
  // A file that cannot be read is reported by the view, which reads it too.
  const bytes = isKept ? await source.arrayBuffer().catch(() => undefined) : undefined;
  const isLatin1 = true;
  const base64 = bytes && btoa(strFromU8(new Uint8Array(bytes), isLatin1));
  if (request === requests) {
    lastFile.update(() => ({ id, name, base64 }));
  }
}

/** Gives a table the choices last made about it, and saves every new one. */
function rememberChoices(session: TableSession): TableSession {
  const { id } = session;
  session.choices = choicesByFile.value.find((each) => each.id === id)?.choices ?? session.choices;
  session.addEventListener("change", () => {
    choicesByFile.update((all) => {
      const others = all.filter((each) => each.id !== id);
      return [{ id, choices: session.choices }, ...others].slice(0, mostRememberedFiles);
    });
    // Another tab may have opened a file since.
    if (lastFile.value?.id !== id) {
      void keepFile(session);
    }
  });
  return session;
}

/** Makes a table the one that a reload brings back. */
export function keepTable(session: TableSession): TableSession {
  void keepFile(session);
  return rememberChoices(session);
}

/** The last table, or only its name if it was too large to keep. */
export function lastTable(): { session?: TableSession; missingName?: string } {
  const file = lastFile.value;
  if (!file) {
    return {};
  }
  if (file.base64 !== undefined) {
    return {
      session: rememberChoices(new TableSession(file.name, new Blob([bytesOfBase64(file.base64)]))),
    };
  }
  const sample = penguins();
  return file.id === sample.id ? { session: rememberChoices(sample) } : { missingName: file.name };
}

/** Takes a file out of the browser's storage. The choices hold none of its cells, and stay. */
export function forgetTable({ id }: TableSession): void {
  requests += 1;
  lastFile.update((file) => (file?.id === id ? null : file));
}
