import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { Lab } from "../element/lab.ts";
import type { LabView } from "./view.ts";

/** A lab that shows a view. With a document, it shows and edits that one's scenario. */
export function labOf(view: LabView, document?: ScenarioDocument): Lab {
  const lab = new Lab();
  if ("exercise" in view) {
    return Object.assign(lab, { exercise: view.exercise, seed: view.seed });
  }
  if ("claim" in view) {
    lab.setAttribute("claim", view.claim);
  } else {
    lab.setAttribute("result", view.result);
    const { figure = "", figureChoices = "", printed = false } = view;
    Object.assign(lab, { figure, figureChoices, printed });
  }
  return Object.assign(lab, document ? { document } : { scenario: view.scenario });
}
