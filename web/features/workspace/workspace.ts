import type { Scenario } from "#package";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { gallery } from "../../lab/catalogue/gallery.ts";
import { exampleFor } from "../../lab/catalogue/results.ts";
import { documentAt } from "../../lab/editor/documents.ts";
import { myExamples } from "./my-examples.ts";
import { preferences } from "./preferences.ts";

// Which of the reader's documents a page runs on.

/** Adds a scenario to My examples, and runs the results on it. */
export function adoptScenario(scenario: Scenario): void {
  preferences.set({ example: myExamples.add(scenario) });
}

/** For an editor's `gap-file-opened`: the file joins My examples, and the one on show is kept. */
export function adoptOpenedFile(event: CustomEvent<Scenario>): void {
  event.preventDefault();
  adoptScenario(event.detail);
}

/** The example that the reader chose for all results, if any. */
export function chosenDocument(): ScenarioDocument | undefined {
  const { example } = preferences.saved;
  const fromGallery = gallery.get(example);
  return fromGallery
    ? documentAt(`gallery:${example}`, () => fromGallery)
    : myExamples.documentOf(example);
}

export function defaultDocumentFor(resultId: string): ScenarioDocument {
  return documentAt(`result:${resultId}`, () => exampleFor(resultId));
}

export function documentFor(resultId: string): ScenarioDocument {
  return chosenDocument() ?? defaultDocumentFor(resultId);
}
