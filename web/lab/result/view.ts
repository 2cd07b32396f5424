import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { InputError, type Report, type Scenario, type StatementOutline, titleOf } from "#package";
import { contentOf, exampleFor } from "../catalogue/results.ts";
import "../editor/editor.ts";
import { DocumentElement } from "../../base/fields/field.ts";
import "../editor/quick-controls.ts";
import "../estimates/estimate.ts";
import "../symbols/symbols.ts";
import "../proof/proof.ts";
import { FigureChoices } from "../../base/figure/choices.ts";
import type { Subject } from "../../base/figure/figure.ts";
import { Computation } from "../../base/ui/computation.ts";
import { listProperty } from "../../base/ui/element.ts";
import "../../base/ui/fold.ts";
import { afterNextFrame } from "../../base/ui/printing.ts";
import "../../base/text/prose.ts";
import { tex } from "../../base/text/tex.ts";
import { progressOf, verdictBadge, verdictLooks } from "../../base/ui/status.ts";
import type { ResultView as SharedResult } from "../share/view.ts";
import { aboutExample } from "./about-example.ts";
import "./figure-panel.ts";
import { figuresSuiting } from "../figures/registry.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";
import type { ResultDefaults } from "../../spaces/space.ts";
import "./hypotheses.ts";
import { defaultPanels, type Panel } from "./panels.ts";
import "./statement.ts";
import { checkSubject, outlineOf } from "./subject.ts";
import { verdictLine, verdictWords } from "./verdict.ts";
import viewCss from "./view.css?inline";

/** The detail of `gap-checked`, which is raised whenever a scenario has been checked or refused. */
export interface Checked {
  subject?: Subject;
  report?: Report;
  error?: Error;
  announcement: string;
}

function formulasIn({ corrected: { claims, conclusion } }: StatementOutline): string[] {
  const terms = claims.flatMap(({ left, right }) => [...left, ...right]);
  return [...terms, ...(conclusion ? [conclusion] : [])].map((part) => part.tex);
}

/** One result on one scenario: the panels of `<gap-lab>`. */
@customElement("gap-result")
export class ResultView extends DocumentElement {
  static override styles = [DocumentElement.styles, unsafeCSS(viewCss)];

  @property() result = "";
  @property(listProperty) panels: readonly Panel[] = defaultPanels;
  /** Paths of the controls to bring forward. The result's own by default; none locks the view. */
  @property({ attribute: false }) controls?: readonly string[];
  @property() figure = "";
  /** The choices with which the figures open. See `FigureChoices`. */
  @property() figureChoices = "";
  @property({ type: Boolean }) printed = false;

  private choices?: FigureChoices;
  /** The first verdict, refusal or sign of progress is shown before the panels under it are made. */
  @state() private hasShownAnswer = false;
  private reported?: unknown;
  /** The thing to try is written for the result's own example. */
  private hasOwnExample = false;

  private readonly outline = new Computation(
    this,
    () => [this.result, this.printed] as const,
    ([id, asPrinted]) => outlineOf(id, asPrinted),
  );

  private readonly checking = new Computation(
    this,
    () => [this.result, this.printed, this.document.scenario, this.document.original] as const,
    ([id, asPrinted, scenario], options) => checkSubject(id, asPrinted, scenario, options),
  );

  /** What is on show now, with the reader's edits and choices. */
  get view(): SharedResult {
    const { result, document, figure, printed } = this;
    const figureChoices = this.choices?.toString() ?? this.figureChoices;
    return {
      result,
      scenario: document.scenario,
      figure,
      printed,
      ...(figureChoices && { figureChoices }),
    };
  }

  private get openTerm(): string {
    return this.choices?.get("term") ?? "";
  }

  private open(term: string): void {
    this.choices?.set("term", term);
    this.requestUpdate();
  }

  private get subject(): Subject | undefined {
    const { value, basis: [id, asPrinted, , original] = [], isStale } = this.checking;
    // The last good numbers outlive a bad edit, but say nothing about another example.
    const isForeign = isStale && original !== this.document.original;
    const isThisStatement = id === this.result && asPrinted === this.printed;
    return isThisStatement && !isForeign ? value?.subject : undefined;
  }

  /** What is said differently while the printed form is on show. */
  private get printedContent() {
    return this.printed ? contentOf(this.result).printed : undefined;
  }

  private defaultsOn(scenario: Scenario): ResultDefaults {
    const written = contentOf(this.result);
    return pageSpaceOf(scenario).resultDefaults?.(this.result, written) ?? written;
  }

  private get controlPaths(): readonly string[] {
    return this.controls ?? this.defaultsOn(this.document.scenario).controls;
  }

  /** A lecturer who lists the controls allows no edit beyond them. */
  private get openDocument() {
    return this.controls === undefined || this.shows("editor") ? this.document : undefined;
  }

  private shows(panel: Panel): boolean {
    return this.panels.includes(panel);
  }

  // The controls follow an edit by themselves, and everything else waits for its verdict.
  protected override hearChange(source: EventTarget | null): void {
    if (source === this.document) {
      this.checking.followInputs();
    } else {
      this.requestUpdate();
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("document") || changed.has("figureChoices")) {
      this.choices = new FigureChoices(this.figureChoices, this.document);
    }
    if (changed.has("document")) {
      void this.document.validate();
      this.hasOwnExample =
        JSON.stringify(this.document.original) === JSON.stringify(exampleFor(this.result));
    }
  }

  protected override updated(): void {
    const { error, value, progress } = this.checking;
    const latest = error ?? value;
    if (!this.hasShownAnswer && (latest ?? progress) !== undefined) {
      void afterNextFrame().then(() => {
        this.hasShownAnswer = true;
      });
    }
    if (!latest || latest === this.reported) {
      return;
    }
    this.reported = latest;
    const words =
      value &&
      `${verdictLooks[value.subject.result.verdict].words}. ${verdictWords(value.subject, this.display)}`;
    const checked: Checked = error
      ? { error, announcement: error.message }
      : { ...value, announcement: words ?? "" };
    this.emit("gap-checked", checked);
  }

  private refusal(): TemplateResult | typeof nothing {
    const { error } = this.checking;
    if (!error) {
      return nothing;
    }
    const isTooLarge = error instanceof InputError && error.fault === "size";
    const stale = this.subject
      ? " The numbers shown are stale: they belong to the last valid example."
      : "";
    return html`<p class="notice"><strong>Not checked:</strong> ${error.message}.${stale}</p>
      ${isTooLarge ? html`<gap-estimate .scenario=${this.document.scenario}></gap-estimate>` : nothing}`;
  }

  private correction(subject: Subject): TemplateResult | typeof nothing {
    const checked = this.checking.value?.report.results[0];
    if (!checked?.asPrinted) {
      return nothing;
    }
    const toggle = () => {
      this.printed = !this.printed;
    };
    const [words, other, action] = subject.asPrinted
      ? ["As printed in version 1. The corrected form:", checked, "corrected"]
      : ["Corrected here. As printed in version 1:", checked.asPrinted, "printed"];
    return html`<p class="correction small muted">
      ${words} ${verdictBadge(other.verdict)} on this example.
      <button class="quiet screen-only" @click=${toggle}>Show the ${action} one</button>
    </p>`;
  }

  private behind({ outline, scenario }: Subject): TemplateResult | typeof nothing {
    const terms = outline.corrected.claims.flatMap(({ left, right }) => [...left, ...right]);
    const term = terms.find(({ name }) => name === this.openTerm);
    if (!term) {
      return nothing;
    }
    return html`<div class="behind card">
      <div class="row"><span>${tex(term.symbol)} is ${term.words}.</span><button @click=${() => this.open("")}>Close</button></div>
      ${pageSpaceOf(scenario).termDetails(scenario, term)}
    </div>`;
  }

  private figurePanels(subject: Subject): TemplateResult[] {
    const suiting = figuresSuiting(subject);
    const hasTerms = this.shows("terms") && suiting.includes("waterfall");
    const names = suiting.filter((name) => !(hasTerms && name === "waterfall"));
    const wanted = [this.figure, this.defaultsOn(subject.scenario).figure, ...names];
    const chosen = wanted.find((name) => names.includes(name));
    // A result that is no sum has its own figure in place of the terms.
    const hasFigure = chosen && (this.shows("figure") || (this.shows("terms") && !hasTerms));
    const choose = ({ detail }: CustomEvent<string>) => {
      this.figure = detail;
    };
    const tone = this.checking.isStale ? "stale" : "";
    const terms = html`<gap-figure class=${tone} name="waterfall" .subject=${subject} .choices=${this.choices}></gap-figure>`;
    const figure = html`<gap-figure
      class="second ${tone}" .name=${chosen} .names=${names} .subject=${subject} .choices=${this.choices}
      .document=${this.openDocument} @gap-figure-chosen=${choose}
    ></gap-figure>`;
    return [...(hasTerms ? [terms] : []), ...(hasFigure ? [figure] : [])];
  }

  private prose(markup: string): TemplateResult {
    return html`<gap-prose inline .html=${markup} .scenario=${this.subject?.scenario}></gap-prose>`;
  }

  private stage(): TemplateResult {
    const figures = this.subject ? this.figurePanels(this.subject) : [];
    const hasControls = this.shows("controls") && this.controlPaths.length > 0;
    const content = this.printedContent ?? contentOf(this.result);
    const suggestion = html`<div class="try"><strong>Try this.</strong> ${this.prose(content.try)}</div>`;
    const side = html`<div class="side screen-only">
      <gap-controls .document=${this.document} .paths=${this.controlPaths}></gap-controls>
      ${this.shows("text") && this.hasOwnExample ? suggestion : nothing}
    </div>`;
    return html`<div class="stage figures-${figures.length} ${hasControls ? "with-controls" : ""}">
      ${figures}${hasControls ? side : nothing}
    </div>`;
  }

  private fold(panel: Panel, summary: string, isOpen: boolean, content: () => unknown): unknown {
    return this.shows(panel)
      ? html`<gap-fold .summary=${summary} .open=${isOpen} .content=${content}></gap-fold>`
      : nothing;
  }

  /** For the editor's bar, since the statement has scrolled away by then. */
  private briefVerdict(): TemplateResult {
    const { subject } = this;
    return subject && !this.checking.isStale
      ? html`<span class="small">${verdictBadge(subject.result.verdict)}, gen = ${this.display.number(subject.quantities.gen)}</span>`
      : html`<span class="small caution">Not checked</span>`;
  }

  private details(subject: Subject): TemplateResult {
    const { hypotheses } = subject.result;
    const count =
      hypotheses.length > 0
        ? `: ${hypotheses.filter(({ met }) => met).length} of ${hypotheses.length} met`
        : "";
    const isFull = this.shows("text");
    const hasBoth = isFull && this.shows("hypotheses");
    return html`<div class="reading-room ${hasBoth ? "two-columns" : ""}">
        ${this.fold("text", subject.asPrinted ? "What the corrected form says" : "What it says", true, () => [this.prose(contentOf(this.result).html), aboutExample(this.document)])}
        ${this.fold("hypotheses", `Hypotheses${count}`, isFull, () => html`<gap-hypotheses .subject=${subject} .document=${this.openDocument}></gap-hypotheses>`)}
      </div>
      ${this.fold("proof", "Proof, with live values", isFull, () => html`<gap-proof .result=${this.result} .scenario=${subject.scenario} .printed=${subject.asPrinted}></gap-proof>`)}`;
  }

  private statement(outline: StatementOutline): TemplateResult {
    const choose = ({ detail }: CustomEvent<string>) =>
      this.open(detail === this.openTerm ? "" : detail);
    const remarks = [
      this.shows("symbols")
        ? html`<gap-symbols .tex=${formulasIn(outline)}></gap-symbols>`
        : nothing,
      this.subject ? this.correction(this.subject) : nothing,
    ];
    return html`<gap-statement
      class=${this.checking.isStale ? "stale" : ""} .outline=${outline.corrected}
      .checked=${this.subject?.result} .chosen=${this.openTerm} @gap-term-chosen=${choose}
    ></gap-statement>
    ${remarks.some((remark) => remark !== nothing) ? html`<div class="remarks">${remarks}</div>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { subject, document } = this;
    const outline = this.outline.value;
    const title = titleOf(this.result) + (this.printedContent ? ", as printed" : "");
    const heading = html`<p class="heading"><strong>${title}.</strong> ${this.prose(contentOf(this.result).question)}</p>`;
    return html`<div class="view">
      ${this.shows("heading") ? heading : nothing}
      ${this.shows("example") && !this.shows("text") ? aboutExample(document) : nothing}
      ${outline && this.shows("statement") ? this.statement(outline) : nothing}
      ${subject && this.shows("statement") ? this.behind(subject) : nothing}
      ${subject && this.shows("verdict") && !this.checking.isStale ? verdictLine(subject, this.display) : nothing}
      ${subject || this.checking.error ? nothing : html`<p class="starting small muted">Checking…</p>`}
      ${this.refusal()}${progressOf(this.checking)}${this.hasShownAnswer ? this.stage() : nothing}
      ${subject && this.hasShownAnswer ? this.details(subject) : nothing}
      ${this.fold("editor", "Edit the whole example", false, () => html`<gap-editor .document=${document}>${this.briefVerdict()}</gap-editor>`)}
      ${this.shows("share") ? html`<gap-share class="screen-only" .view=${() => this.view}></gap-share>` : nothing}
    </div>`;
  }
}
