import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { InputError, type Report, readScenario, type Scenario } from "#wasm/index.ts";
import { Computation } from "../kit/computation.ts";
import { GapElement, themeStyles } from "../kit/element.ts";
import { errorNote } from "../kit/status.ts";
import type { Checked } from "../result/view.ts";
import "../result/view.ts";
import { ScenarioDocument } from "../scenario/document.ts";
import { controlsIn, exampleOf, panelsIn, requireResult } from "./attributes.ts";
import { HostTheme } from "./host-theme.ts";
import labCss from "./lab.css?inline";
import { Nearness } from "./nearness.ts";
import { keepOwnKeys } from "./own-keys.ts";
import { ownJson } from "./source.ts";

const announcementDelay = 700;

/** The embeddable lab. docs/embedding.md is its manual. */
@customElement("gap-lab")
export class Lab extends GapElement {
  static override styles = [GapElement.styles, themeStyles, unsafeCSS(labCss)];

  @property() result = "";
  @property() example = "";
  @property() src = "";
  @property() panels?: string;
  @property() controls?: string;
  @property() figure = "";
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
    () => (this.hasStarted ? ([this.result, this.example, this.src] as const) : undefined),
    async ([result, example, src]) => {
      const text = await ownJson(this, src);
      const opened = this.opening.value;
      // A scenario that the lecturer chose stays, edits and all, when only the result changes.
      const keepsScenario =
        (text || example) && this.opening.basis?.[1] === example && this.opening.basis[2] === src;
      return keepsScenario && opened
        ? opened
        : new ScenarioDocument(exampleOf(text, example, result));
    },
  ) as Computation<readonly [string, string, string], ScenarioDocument>;

  constructor() {
    super();
    keepOwnKeys(this);
  }

  /** The scenario on show, as typed. Setting it replaces the example; a bad shape throws. */
  get scenario(): Scenario | undefined {
    return this.shownDocument?.scenario;
  }

  @property({ attribute: false })
  set scenario(scenario: Scenario | undefined) {
    this.assigned = scenario && new ScenarioDocument(readScenario(scenario));
  }

  private get hasStarted(): boolean {
    return this.nearness.hasBeenNear || this.document !== undefined;
  }

  private get shownDocument(): ScenarioDocument | undefined {
    return this.assigned ?? this.document ?? this.opening.value;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("unit") && (this.unit || changed.get("unit"))) {
      this.display.set({ unit: this.unit?.toLowerCase() === "bits" ? "bits" : "nats" });
    }
  }

  private hear({ detail }: CustomEvent<Checked>): void {
    const { subject, report, announcement } = detail;
    const verdict = subject?.result.verdict ?? "invalid";
    const scenario = subject?.scenario ?? this.scenario;
    const isEdit = this.lastChecked !== undefined && scenario !== this.lastChecked;
    this.lastChecked = scenario;
    this.report = report;
    this.setAttribute("verdict", verdict);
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

  private view(document: ScenarioDocument): unknown {
    const result = requireResult(this.result);
    const view = html`<gap-result
      .result=${result} .document=${document} .panels=${panelsIn(this.panels)}
      .controls=${controlsIn(this.controls)} .figure=${this.figure} .printed=${this.printed}
      @gap-checked=${this.hear}
    ></gap-result>`;
    return keyed(result, view);
  }

  private content(): unknown {
    const document = this.shownDocument;
    try {
      if (this.opening.error && !this.assigned) {
        throw this.opening.error;
      }
      return document && this.hasStarted
        ? this.view(document)
        : html`<div class="waiting small muted">Gap Lab is starting…</div>`;
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      this.setAttribute("verdict", "invalid");
      return errorNote(`Gap Lab cannot show this example. ${error.message}.`);
    }
  }

  protected override render(): TemplateResult {
    const theme = this.theme?.toLowerCase();
    const isDark = theme === "dark" || (theme !== "light" && this.hostTheme.isDark);
    // The attribute keeps reveal.js from reading a drag as a swipe.
    return html`<div class="lab ${isDark ? "dark" : ""}" data-prevent-swipe>
      ${this.content()}
      <span class="visually-hidden" role="status">${this.announcement || nothing}</span>
    </div>`;
  }
}
