import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Hypothesis, Scenario } from "#wasm/index.ts";
import { breakHypothesis, canBreak, whyUnbreakable } from "../content/breakers.ts";
import { GapElement } from "../kit/element.ts";
import type { Subject } from "../kit/figure.ts";
import { errorNote } from "../kit/status.ts";
import { tex } from "../kit/tex.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import { outcomeWords } from "./verdict.ts";

/** The hypotheses as a live checklist, each with a way to break it. */
@customElement("gap-hypotheses")
export class Hypotheses extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      ul { margin: 0; padding: 0; list-style: none; }
      li { display: grid; grid-template-columns: 1.2em minmax(0, 1fr) auto; align-items: baseline; gap: 0 0.4em; padding: 0.25em 0; }
      li + li { border-top: 1px solid var(--wash); }
      .words::first-letter { text-transform: uppercase; }
      .formula { white-space: nowrap; }
      .witness, .notice { grid-column: 2 / -1; }
    `,
  ];

  @property({ attribute: false }) subject!: Subject;
  /** Without it, nothing can be broken. */
  @property({ attribute: false }) document?: ScenarioDocument;

  @state() private breakage?: { name: string; scenario: Scenario; change: string };
  @state() private refusal = "";

  private async breakIt(document: ScenarioDocument, name: string): Promise<void> {
    const breakage = await breakHypothesis(this.subject.id, name, this.subject.scenario);
    this.refusal = breakage
      ? ""
      : "No nearby example breaks this hypothesis. Reset the example and try again.";
    if (breakage) {
      this.breakage = { ...breakage, name };
      document.replace(breakage.scenario);
    }
  }

  private action(
    { name, text, met }: Hypothesis,
    isJustBroken: boolean,
  ): TemplateResult | typeof nothing {
    const { document } = this;
    if (!document || !canBreak(this.subject.id, name) || !(met || isJustBroken)) {
      return nothing;
    }
    const label = isJustBroken ? "Mend it" : "Break it";
    const act = () => (isJustBroken ? document.undo() : this.breakIt(document, name));
    return html`<button class="screen-only" aria-label="${label}: ${text}" @click=${act}>${label}</button>`;
  }

  private item(hypothesis: Hypothesis): TemplateResult {
    const { name, text, met, witness, claim } = hypothesis;
    const { breakage, subject } = this;
    const isJustBroken = breakage?.name === name && breakage.scenario === subject.scenario;
    const remark = met ? whyUnbreakable(name, subject.id) : `But ${witness}.`;
    return html`<li>
      <span class=${met ? "good" : "bad"} role="img" aria-label=${met ? "met" : "not met"}>${met ? "✓" : "✗"}</span>
      <div class="words">
        ${claim === undefined ? "" : `For (${"ab"[claim]}), `}${text}${hypothesis.tex && !hypothesis.tex.includes("\\text") ? html`: <span class="formula">${tex(`{${hypothesis.tex}}`)}</span>` : nothing}
      </div>
      <span>${this.action(hypothesis, isJustBroken)}</span>
      ${remark ? html`<span class="witness small ${met ? "muted" : "bad"}">${remark}</span>` : nothing}
      ${isJustBroken ? html`<p class="notice">${breakage.change} ${outcomeWords(subject, this.display)}</p>` : nothing}
    </li>`;
  }

  protected override render(): TemplateResult {
    const { hypotheses } = this.subject.result;
    if (hypotheses.length === 0) {
      return html`<p class="muted">This result has no hypotheses.</p>`;
    }
    return html`<ul>${hypotheses.map((hypothesis) => this.item(hypothesis))}</ul>${errorNote(this.refusal)}`;
  }
}
