import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type Scenario, titleOf, type WorkOptions } from "#package";
import "../../lab-with-features.ts";
import { NearScreen } from "../../../base/ui/near-screen.ts";
import "../../../lab/symbols/symbols.ts";
import type { Subject } from "../../../base/figure/figure.ts";
import type { ScenarioDocument } from "../../../base/scenario/document.ts";
import { Computation } from "../../../base/ui/computation.ts";
import { GapElement } from "../../../base/ui/element.ts";
import { verdictBadge } from "../../../base/ui/status.ts";
import { documentAt } from "../../../lab/editor/documents.ts";
import { checkSubject } from "../../../lab/result/subject.ts";
import { verdictWords } from "../../../lab/result/verdict.ts";
import { preferences } from "../../workspace/preferences.ts";
import "../long-prose.ts";
import { scenarioOf } from "../examples.ts";
import "../clickable-statement.ts";
import type { Correction } from "./corrections.ts";

async function checkVersions(
  id: string,
  scenario: Scenario,
  options: WorkOptions,
): Promise<Subject[]> {
  const checks = [true, false].map((asPrinted) => checkSubject(id, asPrinted, scenario, options));
  return (await Promise.all(checks)).map(({ subject }) => subject);
}

function texOf({ result: { claims, conclusion } }: Subject): string[] {
  const terms = claims.flatMap(({ leftTerms, terms }) => [...leftTerms, ...terms]);
  return [...terms, ...(conclusion ? [conclusion] : [])].map(({ tex }) => tex);
}

/** A statement as printed beside its correction, both on one example that the reader can edit. */
@customElement("gap-correction")
export class CorrectionView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { margin-top: 2em; }
      h2 { font-size: 1.35em; }
      h3.small { margin: 0 0 0.5em; letter-spacing: 0.08em; text-transform: uppercase; }
      .versions { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr)); gap: 0.8em 1.2em; min-height: 9em; margin: 1em 0 0.3em; }
      .card { container-type: inline-size; display: flex; flex-direction: column; font-size: 0.94em; }
      .card p { margin: 0 0 0.5em; }
      .card .verdict { margin: auto 0 0; padding-top: 0.6em; }
      .workings { min-height: 16em; }
      .about { margin: 0.8em 0 0.2em; }
      .try { padding-left: 0.7em; border-left: 3px solid var(--accent); }
    `,
  ];

  @property({ attribute: false }) correction!: Correction;

  private readonly nearScreen = new NearScreen(this);
  private readonly versions = new Computation(
    this,
    () =>
      this.nearScreen.hasBeenNear
        ? ([this.correction.result, this.document.scenario] as const)
        : undefined,
    ([id, scenario], options) => checkVersions(id, scenario, options),
  );

  private get document(): ScenarioDocument {
    return documentAt(`correction:${this.correction.result}`, () => scenarioOf(this.correction));
  }

  protected override sources(): EventTarget[] {
    return [this.document, preferences];
  }

  private version(subject: Subject): TemplateResult {
    const { asPrinted, result } = subject;
    // A result that is no sum differs from its correction in what it assumes.
    const assumed = result.conclusion && result.hypotheses.map(({ text }) => text).join(" and ");
    return html`<div class="card" role="group" aria-label=${asPrinted ? "As printed" : "Corrected"}>
      <h3 class="small muted">${asPrinted ? "As printed" : "Corrected"}</h3>
      ${assumed ? html`<p>If ${assumed}, then</p>` : nothing}
      <gap-clickable-statement .subject=${subject}></gap-clickable-statement>
      <p class="verdict">${verdictBadge(result.verdict)}&ensp;${verdictWords(subject, this.display)}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { result, title, panels, controls, figure = "" } = this.correction;
    const { document } = this;
    const lab = html`<gap-lab
      printed result=${result} panels="${panels} controls editor" controls=${controls} figure=${figure}
      theme=${preferences.saved.theme} .document=${document}
    ></gap-lab>`;
    return html`<h2><a href="#/${result}">${titleOf(result)}</a>: ${title.toLowerCase()}</h2>
      <gap-long-prose class="reading" .html=${this.correction.html} .scenario=${document.original}></gap-long-prose>
      <div class="versions ${this.versions.isStale ? "stale" : ""}">${this.versions.value?.map((each) => this.version(each))}</div>
      <gap-symbols .tex=${this.versions.value?.flatMap(texOf) ?? []}></gap-symbols>
      <p class="try reading screen-only"><strong>Try this.</strong> <gap-prose inline .html=${this.correction.try}></gap-prose></p>
      <p class="about small muted">The counterexample. Its figure shows the statement as printed.</p>
      <div class="workings">${this.nearScreen.hasBeenNear ? lab : nothing}</div>`;
  }
}
