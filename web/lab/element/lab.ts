import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { InputError, type Report, readScenario, type Scenario, type Verdict } from "#package";
import "../../features/exercises/exercise.ts";
import "../../features/conjectures/conjecture.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement, themeStyles } from "../../base/ui/element.ts";
import { isPrinting } from "../../base/ui/printing.ts";
import { errorNote } from "../../base/ui/status.ts";
import { resultNamed } from "../catalogue/sections.ts";
import type { Checked, ResultView } from "../result/view.ts";
import "../result/view.ts";
import { ScenarioDocument } from "../../base/scenario/document.ts";
import { Nearness } from "../../base/ui/nearness.ts";
import { withDisplay } from "../share/share.ts";
import type { LabView } from "../share/view.ts";
import {
  controlsIn,
  defaultResult,
  exampleOf,
  figureIn,
  panelsIn,
  requireResult,
  themeIn,
  unitIn,
} from "./attributes.ts";
import { HostTheme } from "./host-theme.ts";
import labCss from "./lab.css?inline";
import { keepOwnKeys } from "./own-keys.ts";
import { printedLink } from "./printed-link.ts";
import { keepSlideCentred } from "./slide-layout.ts";
import { inlineJsonOf, ownSourceOf, type Source } from "./source.ts";

const announcementDelay = 700;

/** The embeddable lab. docs/embedding.md is its manual. */
@customElement("gap-lab")
export class Lab extends GapElement {
  static override styles = [GapElement.styles, themeStyles, unsafeCSS(labCss)];

  @property() result = "";
  @property() claim = "";
  /** An id, or as a property an exercise's JSON. */
  @property() exercise: string | object = "";
  @property() seed: string | number = "";
  @property() example = "";
  @property() src = "";
  @property() panels?: string;
  @property() controls?: string;
  @property() figure = "";
  @property({ attribute: "figure-choices" }) figureChoices = "";
  @property({ type: Boolean }) printed = false;
  @property() theme = "auto";
  @property() unit?: string;

  /** The latest report, on the result shown. */
  report?: Report;

  /** For the site, which keeps the reader's documents itself. */
  @property({ attribute: false }) document?: ScenarioDocument;

  @state() private assigned?: ScenarioDocument;
  @state() private announcement = "";
  private announcing?: ReturnType<typeof setTimeout>;
  private lastChecked?: Scenario;

  private readonly hostTheme = new HostTheme(this);
  private readonly nearness = new Nearness(this);
  private readonly opening = new Computation(
    this,
    // A scenario that the lecturer chose stays, edits and all, when only the result changes.
    () => this.openingInputs,
    async ([src, example, result]): Promise<Source> =>
      (await ownSourceOf(this, src)) ?? {
        document: new ScenarioDocument(exampleOf(example, result)),
      },
  );

  constructor() {
    super();
    keepOwnKeys(this);
    keepSlideCentred(this);
  }

  /** The scenario on show, as typed. Setting it replaces the example; a bad shape throws. */
  get scenario(): Scenario | undefined {
    return this.shownDocument?.scenario;
  }

  @property({ attribute: false })
  set scenario(scenario: Scenario | undefined) {
    this.assigned = scenario && new ScenarioDocument(readScenario(scenario));
  }

  /** What is on show now, with the reader's edits and choices. */
  get view(): LabView | undefined {
    const { scenario, shownExercise: exercise } = this;
    const shown = this.renderRoot?.querySelector<ResultView & { claim: string }>(".shown");
    if (exercise) {
      return { exercise, seed: this.shownSeed };
    }
    if (this.claim) {
      return scenario && { claim: (shown ?? this).claim, scenario };
    }
    const { figure, figureChoices, printed } = shown?.view ?? this;
    const result = resultNamed(this.result || defaultResult) ?? "";
    return (
      scenario && { result, scenario, figure, printed, ...(figureChoices && { figureChoices }) }
    );
  }

  private get hasStarted(): boolean {
    return this.nearness.hasBeenNear || (this.document ?? this.assigned) !== undefined;
  }

  private get openingInputs(): readonly [string, string, string] | undefined {
    const hasOwn = this.src || this.example || inlineJsonOf(this);
    const isWanted = this.hasStarted && !this.document;
    return isWanted ? [this.src, this.example, hasOwn ? "" : this.result] : undefined;
  }

  private get shownDocument(): ScenarioDocument | undefined {
    return this.assigned ?? this.document ?? this.opening.value?.document;
  }

  private get shownExercise(): string | object | undefined {
    return this.exercise || this.opening.value?.exercise;
  }

  private get shownSeed(): string | number {
    return this.seed === 0 ? 0 : this.seed || 1;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("unit") && (this.unit || changed.get("unit"))) {
      this.display.set({ unit: this.unit?.trim().toLowerCase() === "bits" ? "bits" : "nats" });
    }
    const choosesExample = changed.has("example") || changed.has("src");
    if (choosesExample && this.hasUpdated && !changed.has("assigned")) {
      this.assigned = undefined;
    }
  }

  private hear({ detail }: CustomEvent<Checked & { verdict?: Verdict }>): void {
    const { subject, report, error, announcement } = detail;
    const verdict = error ? "invalid" : (subject?.result.verdict ?? detail.verdict);
    const scenario = subject?.scenario ?? this.scenario;
    const isEdit =
      this.lastChecked !== undefined && (scenario !== this.lastChecked || !!this.claim);
    this.lastChecked = scenario;
    this.report = report;
    this.setAttribute("verdict", verdict ?? "");
    if (!isEdit) {
      return;
    }
    this.emit("change", { scenario, report, verdict });
    // A drag makes many edits, and a screen reader should hear only the last.
    clearTimeout(this.announcing);
    this.announcing = setTimeout(() => {
      this.announcement = announcement;
    }, announcementDelay);
  }

  private resultView(document: ScenarioDocument): unknown {
    const result = requireResult(this.result);
    const view = html`<gap-result class="shown"
      .result=${result} .document=${document} .panels=${panelsIn(this.panels)}
      .controls=${controlsIn(this.controls)} .figure=${figureIn(this.figure)} .printed=${this.printed}
      .figureChoices=${this.figureChoices ?? ""} @gap-checked=${this.hear}
    ></gap-result>`;
    return keyed(result, view);
  }

  private withShare(view: TemplateResult): unknown {
    const share = html`<gap-share class="screen-only" .view=${() => this.view}></gap-share>`;
    return [view, panelsIn(this.panels).includes("share") ? share : nothing];
  }

  private content(): unknown {
    const { shownDocument: document, shownExercise: exercise } = this;
    themeIn(this.theme);
    unitIn(this.unit);
    if (this.opening.error && !this.assigned) {
      throw this.opening.error;
    }
    if (!this.hasStarted || !(exercise ?? document)) {
      return html`<div class="waiting small muted">Gap Lab is starting…</div>`;
    }
    if (exercise || !document) {
      return this.withShare(
        html`<gap-exercise .exercise=${exercise} .seed=${this.shownSeed}></gap-exercise>`,
      );
    }
    return this.claim
      ? this.withShare(
          html`<gap-conjecture class="shown" .claim=${this.claim} .document=${document} .controls=${controlsIn(this.controls)} @gap-checked=${this.hear}></gap-conjecture>`,
        )
      : this.resultView(document);
  }

  private contentOrRefusal(): unknown {
    try {
      return this.content();
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      this.setAttribute("verdict", "invalid");
      return errorNote(`Gap Lab cannot show this example. ${error.message}.`);
    }
  }

  protected override render(): TemplateResult {
    const theme = this.theme?.trim().toLowerCase();
    const isDark = theme === "dark" || (theme !== "light" && this.hostTheme.isDark);
    const { view } = this;
    // The attribute keeps reveal.js from reading a drag as a swipe. The slot keeps in sight the
    // notes that follow, where Markdown has lost the closing tag.
    return html`<div class="lab ${isDark ? "dark" : ""}" data-prevent-swipe>
      ${this.contentOrRefusal()}
      ${printedLink(view && withDisplay(view, this.display), isPrinting)}
      <span class="visually-hidden" role="status">${this.announcement || nothing}</span>
    </div><slot></slot>`;
  }
}
