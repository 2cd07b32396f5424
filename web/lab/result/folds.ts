// The panels of a result that unfold on demand.

import { html, nothing, type TemplateResult } from "lit";
import type { Subject } from "../../base/figure/figure.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import "../../base/text/prose.ts";
import "../../base/ui/fold.ts";
import { contentOf } from "../catalogue/results.ts";
import "../editor/editor.ts";
import "../proof/proof.ts";
import { exampleSummary } from "./example-summary.ts";
import "./hypotheses.ts";
import type { Panel } from "./panels.ts";

function fold(summary: string, isOpen: boolean, content: () => unknown): TemplateResult {
  return html`<gap-fold .summary=${summary} .open=${isOpen} .content=${content}></gap-fold>`;
}

function textFold(
  { id, scenario, asPrinted }: Subject,
  document: ScenarioDocument,
): TemplateResult {
  return fold(asPrinted ? "What the corrected form says" : "What it says", true, () => [
    html`<gap-prose inline .html=${contentOf(id).html} .scenario=${scenario}></gap-prose>`,
    exampleSummary(document),
  ]);
}

function hypothesesFold(
  subject: Subject,
  isOpen: boolean,
  editable?: ScenarioDocument,
): TemplateResult {
  const { hypotheses } = subject.result;
  const metCount = hypotheses.filter(({ met }) => met).length;
  const count = hypotheses.length > 0 ? `: ${metCount} of ${hypotheses.length} met` : "";
  const list = () =>
    html`<gap-hypotheses .subject=${subject} .document=${editable}></gap-hypotheses>`;
  return fold(`Hypotheses${count}`, isOpen, list);
}

function proofFold({ id, scenario, asPrinted }: Subject, isOpen: boolean): TemplateResult {
  const proof = () =>
    html`<gap-proof .result=${id} .scenario=${scenario} .printed=${asPrinted}></gap-proof>`;
  return fold("Proof, with live values", isOpen, proof);
}

/** The text, the hypotheses and the proof. With the text, as on a result's own page, all start open. */
export function explanationFolds(
  subject: Subject,
  panels: readonly Panel[],
  document: ScenarioDocument,
  editable?: ScenarioDocument,
): TemplateResult {
  const hasText = panels.includes("text");
  const hasHypotheses = panels.includes("hypotheses");
  return html`<div class="explanation ${hasText && hasHypotheses ? "two-columns" : ""}">
      ${hasText ? textFold(subject, document) : nothing}
      ${hasHypotheses ? hypothesesFold(subject, hasText, editable) : nothing}
    </div>
    ${panels.includes("proof") ? proofFold(subject, hasText) : nothing}`;
}

/** `verdict` goes in the editor's bar, since the statement has scrolled away by then. */
export function editorFold(document: ScenarioDocument, verdict: () => unknown): TemplateResult {
  const editor = () => html`<gap-editor .document=${document}>${verdict()}</gap-editor>`;
  return fold("Edit the whole example", false, editor);
}
