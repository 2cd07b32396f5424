import { readScenario, type Scenario } from "#wasm/index.ts";
import { gallery } from "../content/gallery.ts";
import { exampleFor } from "../content/results.ts";
import { savedWork } from "../kit/storage.ts";
import { ScenarioDocument } from "../scenario/document.ts";
import { preferences } from "./preferences.ts";

// The reader's documents. Each is saved under its own key at every edit.

export const ownExample = "own";
const documents = new Map<string, ScenarioDocument>();

function saved(key: string): Scenario | undefined {
  return savedWork.read(`scenario:${key}`, (text) => readScenario(JSON.parse(text)));
}

function save(key: string, scenario: Scenario | undefined): void {
  savedWork.write(`scenario:${key}`, scenario ? JSON.stringify(scenario) : null);
}

/** The document kept under a key: the reader's edits if there are any, or else `original`. */
export function documentAt(key: string, original: () => Scenario): ScenarioDocument {
  const known = documents.get(key);
  if (known) {
    return known;
  }
  const document = new ScenarioDocument(original(), saved(key));
  let lastSaved = document.scenario;
  document.addEventListener("change", () => {
    if (document.scenario !== lastSaved) {
      lastSaved = document.scenario;
      save(key, document.isEdited ? document.scenario : undefined);
    }
  });
  documents.set(key, document);
  return document;
}

export function ownDocument(): ScenarioDocument | undefined {
  const original = documents.get(ownExample)?.original ?? saved("own-original");
  return original && documentAt(ownExample, () => original);
}

/** Makes a scenario the reader's own, and runs the results on it. Undo brings back the last one. */
export function adoptScenario(scenario: Scenario): void {
  const document = ownDocument() ?? documentAt(ownExample, () => scenario);
  save("own-original", scenario);
  document.original = scenario;
  if (document.scenario !== scenario) {
    document.reset();
  }
  preferences.set({ example: ownExample });
}

/** The example that the reader chose for all results, if any. */
export function chosenDocument(): ScenarioDocument | undefined {
  const { example } = preferences.saved;
  const fromGallery = gallery.get(example);
  if (fromGallery) {
    return documentAt(`gallery:${example}`, () => fromGallery);
  }
  return example === ownExample ? ownDocument() : undefined;
}

export function defaultDocumentFor(resultId: string): ScenarioDocument {
  return documentAt(`result:${resultId}`, () => exampleFor(resultId));
}

export function documentFor(resultId: string): ScenarioDocument {
  return chosenDocument() ?? defaultDocumentFor(resultId);
}
