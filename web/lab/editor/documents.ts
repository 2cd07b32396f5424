// A document edits its scenario by the rules of that scenario's space, which it is handed here.

import type { Scenario } from "#package";
import { ScenarioDocument } from "../../base/scenario/document.ts";
import { SavedDocument } from "../../base/scenario/saved-document.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";

/** A document that is not saved. Reset returns to `original`. */
export function newDocument(original: Scenario, current = original): ScenarioDocument {
  return new ScenarioDocument(original, current, pageSpaceOf);
}

const savedDocuments = new Map<string, SavedDocument>();

/** The document saved under a key: the reader's edits if there are any, or else `original`. */
export function documentAt(key: string, original: () => Scenario): SavedDocument {
  const document = savedDocuments.get(key) ?? new SavedDocument(key, original(), pageSpaceOf);
  savedDocuments.set(key, document);
  return document;
}
