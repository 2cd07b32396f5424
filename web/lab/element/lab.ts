import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { InputError, type Report, readScenario, type Scenario, type Verdict } from "#package";
import { Announcer } from "../../base/ui/announcer.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement, themeStyles } from "../../base/ui/element.ts";
import { isPrinting } from "../../base/ui/printing.ts";
import { errorNote } from "../../base/ui/status.ts";
import { resultNamed } from "../catalogue/sections.ts";
import type { Checked, ResultView } from "../result/view.ts";
import "../result/view.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { NearScreen } from "../../base/ui/near-screen.ts";
import { newDocument } from "../editor/documents.ts";
import { withDisplay } from "../share/share.ts";
import type { LabView } from "../share/view.ts";
import { explainSymbols } from "../symbols/listening.ts";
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
import { featureChosenBy, type LabSettings } from "./features.ts";
import { isFullScript, partOnlyInFull } from "./full-only.ts";
import { fullLabName, Handover } from "./handover.ts";
import { shieldHostShortcuts } from "./host-shortcuts.ts";
import { HostTheme } from "./host-theme.ts";
import labCss from "./lab.css?inline";
import { loadView } from "./named-views.ts";
import { printedLink } from "./printed-link.ts";
import { keepSlideCentred } from "./slide-layout.ts";
import { inlineJsonOf, ownSourceOf, type Source } from "./source.ts";

/** The embeddable lab. docs/embedding.md is its manual. */
export class Lab extends GapElement {
  static override styles = [GapElement.styles, themeStyles, unsafeCSS(labCss)];

  @property() result = "";
  @property() claim = "";
  /** An id, or as a property an exercise's JSON. */
  @property() exercise: string | object = "";
  @property() seed: string | number = "";
  /** The `view` attribute. The `view` property reads all that is on show. */
  @property({ attribute: "view" }) viewName = "";
  /** A named view's own choices: JSON, or as a property an object. */
  @property() state?: string | object;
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

  /** Made from a `scenario` that a script has set. */
  @state() private assigned?: ScenarioDocument;
  /** What a named view edits when the lab gives it no scenario. */
  private viewDocument?: ScenarioDocument;
  private lastChecked?: Scenario;

  private readonly announcer = new Announcer(this);
  private readonly hostTheme = new HostTheme(this);
  private readonly nearScreen = new NearScreen(this);
  private readonly handover: Handover = new Handover(this, () => this.givenProperties);
  private readonly opening = new Computation(
    this,
    () => this.openingInputs,
    async ([src, example, result, isNamedView]): Promise<Source> => {
      const own = await ownSourceOf(this, src);
      const needsExample = !own?.document && !own?.exercise && (example || !isNamedView);
      return needsExample
        ? { ...own, document: newDocument(exampleOf(example, result)) }
        : { ...own };
    },
  );

  constructor() {
    super();
    shieldHostShortcuts(this);
    keepSlideCentred(this);
    explainSymbols();
  }

  /** The scenario on show, as typed. Setting it replaces the example; a bad shape throws. */
  get scenario(): Scenario | undefined {
    return (this.handover.lab ?? this.shownDocument ?? this.viewDocument)?.scenario;
  }

  @property({ attribute: false })
  set scenario(scenario: Scenario | undefined) {
    this.assigned = scenario && newDocument(readScenario(scenario));
  }

  /** What is on show now, with the reader's edits and choices. */
  get view(): LabView | undefined {
    if (this.handover.lab) {
      return this.handover.lab.view;
    }
    const { scenario, settings } = this;
    const feature = featureChosenBy(settings);
    if (feature) {
      return feature.viewOf(settings, this.renderRoot);
    }
    const shown = this.renderRoot?.querySelector<ResultView>("gap-result");
    const { figure, figureChoices, printed } = shown?.view ?? this;
    const result = resultNamed(this.result || defaultResult) ?? "";
    return (
      scenario && { result, scenario, figure, printed, ...(figureChoices && { figureChoices }) }
    );
  }

  /** Frameworks write an attribute to the property of its name. */
  set view(name: string) {
    this.viewName = name;
  }

  /** A lab far down a page computes nothing, unless a script has given it an example. */
  private get hasStarted(): boolean {
    return this.nearScreen.hasBeenNear || (this.document ?? this.assigned) !== undefined;
  }

  /** A scenario that the lecturer chose stays, with its edits, when only the result changes. */
  private get openingInputs(): readonly [string, string, string, boolean] | undefined {
    const hasOwn = this.src || this.example || inlineJsonOf(this);
    const isWanted = this.hasStarted && !this.document;
    return isWanted
      ? [this.src, this.example, hasOwn ? "" : this.result, !!this.viewName]
      : undefined;
  }

  private get shownDocument(): ScenarioDocument | undefined {
    return this.assigned ?? this.document ?? this.opening.value?.document;
  }

  private get givenProperties(): object {
    const attributes = [...Lab.elementProperties].filter(
      ([, { attribute }]) => attribute !== false,
    );
    const given = attributes.map(([name]) => [name, this[name as keyof Lab]]);
    return { ...Object.fromEntries(given), scenario: this.assigned?.original };
  }

  private get settings(): LabSettings {
    return {
      view: this.viewName?.trim().toLowerCase(),
      state: this.state || this.opening.value?.state,
      claim: this.claim,
      exercise: this.exercise || this.opening.value?.exercise,
      seed: this.seed === 0 ? 0 : this.seed || 1,
      controls: this.controls,
      panels: this.panels,
      document: this.shownDocument,
    };
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("unit") && (this.unit || changed.get("unit"))) {
      this.display.set({ unit: this.unit?.trim().toLowerCase() === "bits" ? "bits" : "nats" });
    }
    if (changed.has("viewName") && this.viewName) {
      // Loaded before it is near, since nothing can load while printing. Its frame reports a failure.
      loadView(this.settings.view).catch(() => undefined);
    }
    const choosesExample = changed.has("example") || changed.has("src");
    if (choosesExample && this.hasUpdated && !changed.has("assigned")) {
      this.assigned = undefined;
    }
  }

  private onChecked({ detail }: CustomEvent<Checked & { verdict?: Verdict }>): void {
    const { subject, report, error, announcement } = detail;
    const verdict = error ? "invalid" : (subject?.result.verdict ?? detail.verdict);
    const scenario = subject?.scenario ?? this.scenario;
    // A claim can be edited while its scenario stays the same.
    const isEdit =
      this.lastChecked !== undefined && (scenario !== this.lastChecked || !!this.claim);
    this.lastChecked = scenario;
    this.report = report;
    this.setAttribute("verdict", verdict ?? "");
    if (isEdit) {
      this.emit("change", { scenario, report, verdict });
      this.announcer.announce(announcement);
    }
  }

  private onViewOpened({
    detail,
  }: CustomEvent<{ error?: Error; document?: ScenarioDocument }>): void {
    this.viewDocument = detail.document;
    this.setAttribute("verdict", detail.error ? "invalid" : "");
  }

  private resultView(document: ScenarioDocument): unknown {
    const result = requireResult(this.result);
    const view = html`<gap-result
      .result=${result} .document=${document} .panels=${panelsIn(this.panels)}
      .controls=${controlsIn(this.controls, document.original)} .figure=${figureIn(this.figure)} .printed=${this.printed}
      .figureChoices=${this.figureChoices ?? ""}
    ></gap-result>`;
    return keyed(result, view);
  }

  /** A result has its Share button among its panels. A feature gets one here. */
  private withShare(view: TemplateResult): unknown {
    const share = html`<gap-share class="screen-only" .view=${() => this.view}></gap-share>`;
    return [view, panelsIn(this.panels).includes("share") ? share : nothing];
  }

  /** Undefined until the example has loaded. */
  private startedView(): unknown {
    const { settings } = this;
    const feature = featureChosenBy(settings);
    if (!feature) {
      return settings.document && this.resultView(settings.document);
    }
    const isLoading = !this.opening.value && !settings.document;
    const view = settings.view && isLoading ? undefined : feature.render(settings);
    return view && this.withShare(view);
  }

  private handOverIfNeeded(): void {
    const { settings, figure, opening } = this;
    // By the time that the example has opened, the page's later scripts have run.
    const isSettled = !isFullScript && (opening.value ?? opening.error);
    const part = isSettled && partOnlyInFull({ ...settings, figure: figure ?? "" });
    if (part) {
      this.handover.start(part);
    }
  }

  /** Throws an `InputError` for a mistake in the attributes or in the JSON. */
  private content(): unknown {
    themeIn(this.theme);
    unitIn(this.unit);
    this.handOverIfNeeded();
    if (this.handover.lab) {
      return nothing;
    }
    if (this.opening.error && !this.assigned) {
      throw this.opening.error;
    }
    const isReady = this.hasStarted && (isFullScript || !this.viewName);
    const view = isReady ? this.startedView() : undefined;
    return view ?? html`<div class="waiting small muted">Gap Lab is starting…</div>`;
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
    const content = this.handover.lab ? nothing : this.contentOrRefusal();
    if (this.handover.lab) {
      return html`${this.handover.lab}<slot></slot>`;
    }
    const theme = this.theme?.trim().toLowerCase();
    const isDark = theme === "dark" || (theme !== "light" && this.hostTheme.isDark);
    const { view } = this;
    // data-prevent-swipe keeps reveal.js from reading a drag as a swipe. If Markdown has lost the
    // closing tag, the notes that follow become children, and the slot still shows them.
    return html`<div class="lab ${isDark ? "dark" : ""}" data-prevent-swipe @gap-checked=${this.onChecked} @gap-view-opened=${this.onViewOpened}>
      ${content}
      ${printedLink(view && withDisplay(view, this.display), isPrinting)}
      ${this.announcer.render()}
    </div><slot></slot>`;
  }
}

customElements.define(customElements.get("gap-lab") ? fullLabName : "gap-lab", Lab);
