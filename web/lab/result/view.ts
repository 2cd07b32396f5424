import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Report, type StatementOutline, titleOf } from "#package";
import { DocumentElement } from "../../base/fields/field.ts";
import { FigureChoices } from "../../base/figure/choices.ts";
import type { Subject } from "../../base/figure/figure.ts";
import "../../base/text/prose.ts";
import { termsOf } from "../../base/text/terms.ts";
import { Computation } from "../../base/ui/computation.ts";
import { listProperty } from "../../base/ui/element.ts";
import { afterNextFrame } from "../../base/ui/printing.ts";
import { progressOf, verdictBadge, verdictLabels } from "../../base/ui/status.ts";
import { contentOf, exampleFor } from "../catalogue/results.ts";
import "../editor/quick-controls.ts";
import { refusalNote } from "../estimates/refusal.ts";
import type { ResultView as SharedResult } from "../share/view.ts";
import "../symbols/symbols.ts";
import { correctionNote } from "./correction.ts";
import { planFigures, resultDefaults } from "./defaults.ts";
import { caveatNote, exampleSummary } from "./example-summary.ts";
import { breakNote } from "./hypotheses.ts";
import "./figure-panel.ts";
import { editorFold, explanationFolds } from "./folds.ts";
import { defaultPanels, type Panel } from "./panels.ts";
import "./statement.ts";
import { checkSubject, outlineOf } from "./subject.ts";
import { termPanel } from "./term-panel.ts";
import { verdictLine, verdictWords } from "./verdict.ts";
import viewCss from "./view.css?inline";

/** The detail of `gap-checked`, which is raised whenever a scenario has been checked or refused. */
export interface Checked {
  subject?: Subject;
  report?: Report;
  error?: Error;
  announcement: string;
}

function formulasIn({ corrected }: StatementOutline): string[] {
  const { conclusion } = corrected;
  return [...termsOf(corrected), ...(conclusion ? [conclusion] : [])].map((part) => part.tex);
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
  /** The panels wait a frame for the first verdict, refusal or progress bar, so that it shows sooner. */
  @state() private hasShownAnswer = false;
  /** The last check or error for which `gap-checked` was raised. */
  private reported?: unknown;
  /** "Try this" is written for the result's own example, and is hidden on any other. */
  private hasOwnExample = false;

  private readonly outline = new Computation(
    this,
    () => [this.result, this.printed] as const,
    async ([id, asPrinted]) => {
      const outline = await outlineOf(id, asPrinted);
      // A quick check comes meanwhile, and the statement is then laid out once, with its numbers.
      await afterNextFrame();
      return outline;
    },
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

  private readonly currentView = () => this.view;

  private get openTerm(): string {
    return this.choices?.get("term") ?? "";
  }

  private open(term: string): void {
    this.choices?.set("term", term);
    this.requestUpdate();
  }

  private get subject(): Subject | undefined {
    const { value, basis: [id, asPrinted, , original] = [], isStale } = this.checking;
    // After a bad edit the last good numbers stay, unless they belong to another example.
    const isOfOtherExample = isStale && original !== this.document.original;
    const isThisStatement = id === this.result && asPrinted === this.printed;
    return isThisStatement && !isOfOtherExample ? value?.subject : undefined;
  }

  /** What is said differently while the printed form is on show. */
  private get printedContent() {
    return this.printed ? contentOf(this.result).printed : undefined;
  }

  private get controlPaths(): readonly string[] {
    return this.controls ?? resultDefaults(this.result, this.document.scenario).controls;
  }

  /** A lecturer who lists the controls allows no edit beyond them. */
  private get editableDocument() {
    return this.controls === undefined || this.shows("editor") ? this.document : undefined;
  }

  private shows(panel: Panel): boolean {
    return this.panels.includes(panel);
  }

  // An edit only starts a check. The controls redraw themselves, and the rest waits for the verdict.
  protected override onSourceChange(source: EventTarget | null): void {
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
    this.emit("gap-checked", this.outcome());
  }

  private outcome(): Checked {
    const { error, value } = this.checking;
    if (error || !value) {
      return { error, announcement: error?.message ?? "" };
    }
    const { words } = verdictLabels[value.subject.result.verdict];
    return { ...value, announcement: `${words}. ${verdictWords(value.subject, this.display)}` };
  }

  private refusal(): unknown {
    const { error } = this.checking;
    const remark = this.subject
      ? " The numbers shown are stale: they belong to the last valid example."
      : "";
    return error ? refusalNote(error, this.document.scenario, remark) : nothing;
  }

  private figurePanels(subject: Subject): TemplateResult[] {
    const { hasWaterfall, chosen, menu } = planFigures(subject, this.panels, this.figure);
    const choose = ({ detail }: CustomEvent<string>) => {
      this.figure = detail;
    };
    const tone = this.checking.isStale ? "stale" : "";
    const waterfall = html`<gap-figure class=${tone} name="waterfall" .subject=${subject} .choices=${this.choices}></gap-figure>`;
    const figure = html`<gap-figure
      class="second ${tone}" .name=${chosen} .names=${menu} .subject=${subject} .choices=${this.choices}
      .document=${this.editableDocument} @gap-figure-chosen=${choose}
    ></gap-figure>`;
    return [...(hasWaterfall ? [waterfall] : []), ...(chosen ? [figure] : [])];
  }

  private prose(markup: string): TemplateResult {
    return html`<gap-prose inline .html=${markup} .scenario=${this.subject?.scenario}></gap-prose>`;
  }

  private figuresAndControls(): TemplateResult {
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

  private briefVerdict(): TemplateResult {
    const { subject } = this;
    return subject && !this.checking.isStale
      ? html`<span class="small">${verdictBadge(subject.result.verdict)}, gen = ${this.display.number(subject.quantities.gen)}</span>`
      : html`<span class="small caution">Not checked</span>`;
  }

  private statement(outline: StatementOutline): TemplateResult {
    const choose = ({ detail }: CustomEvent<string>) =>
      this.open(detail === this.openTerm ? "" : detail);
    const toggleForm = () => {
      this.printed = !this.printed;
    };
    const checked = this.subject && this.checking.value?.report.results[0];
    const symbols = this.hasShownAnswer
      ? html`<gap-symbols .tex=${formulasIn(outline)}></gap-symbols>`
      : html`<div class="room-for-symbols screen-only"></div>`;
    const remarks = [
      this.shows("symbols") ? symbols : nothing,
      correctionNote(checked, this.printed, toggleForm),
    ];
    return html`<gap-statement
      class=${this.checking.isStale ? "stale" : ""} .outline=${outline.corrected}
      .checked=${this.subject?.result} .chosen=${this.openTerm} @gap-term-chosen=${choose}
    ></gap-statement>
    ${remarks.some((remark) => remark !== nothing) ? html`<div class="remarks">${remarks}</div>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const { subject, document } = this;
    const outline = subject?.outline ?? this.outline.value;
    const title = titleOf(this.result) + (this.printedContent ? ", as printed" : "");
    const heading = html`<p class="heading"><strong>${title}.</strong> ${this.prose(contentOf(this.result).question)}</p>`;
    return html`<div class="view">
      ${this.shows("heading") ? heading : nothing}
      ${caveatNote(document.scenario)}
      ${this.shows("example") && !this.shows("text") ? exampleSummary(document) : nothing}
      ${outline && this.shows("statement") ? this.statement(outline) : nothing}
      ${subject && this.shows("statement") ? termPanel(subject, this.openTerm, () => this.open("")) : nothing}
      ${subject && this.shows("verdict") && !this.checking.isStale ? verdictLine(subject, this.display) : nothing}
      ${subject || this.checking.error ? nothing : html`<p class="starting small muted">Checking…</p>`}
      ${this.refusal()}${progressOf(this.checking)}${this.hasShownAnswer ? this.figuresAndControls() : nothing}
      ${!subject && this.checking.error ? breakNote(this.editableDocument) : nothing}
      ${subject && this.hasShownAnswer ? explanationFolds(subject, this.panels, document, this.editableDocument) : nothing}
      ${this.shows("editor") ? editorFold(document, () => this.briefVerdict()) : nothing}
      ${this.shows("share") ? html`<gap-share class="screen-only" .view=${this.currentView} .hasFigure=${this.shows("figure")}></gap-share>` : nothing}
    </div>`;
  }
}
