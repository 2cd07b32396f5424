import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { engine } from "../../base/engine/client.ts";
import { checkbox } from "../../base/ui/choices.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { download, fileStem } from "../../base/ui/files.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import { exampleFor } from "../catalogue/results.ts";
import { allPanels, defaultPanels, type Panel } from "../result/panels.ts";
import { baseAddress, saveBase, savedBase, travels } from "./address.ts";
import { type Offer, offersFor } from "./offers.ts";
import { downloadScript } from "./own-script.ts";
import { type Layout, titleOfView } from "./snippets.ts";
import { scenarioOf, type View } from "./view.ts";

/** Mail and chat programs begin to cut links at about this length. */
const longestSafeLink = 4000;

/** A figure that the reader picked needs its panel, and so does an example of their own. */
function suggestedPanels(view: View): readonly Panel[] {
  if (!("result" in view)) {
    return defaultPanels;
  }
  const added: Panel[] = view.figure || view.figureChoices ? ["figure"] : [];
  if (view.scenario.title !== exampleFor(view.result).title) {
    added.push("example");
  }
  return added.length > 0 ? [...defaultPanels, ...added] : defaultPanels;
}

/** The content of the Share dialog. */
@customElement("gap-share-panel")
export class SharePanel extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      p, p.notice { margin: 0; }
      textarea { width: 100%; resize: vertical; font-size: 12px; word-break: break-all; }
      fieldset.row { gap: 0 1em; }
      legend { padding: 0; }
      summary { padding: 4px 0; cursor: pointer; }
      details input { width: 100%; margin-top: 0.3em; font-size: 1em; }
    `,
  ];

  @property({ attribute: false }) view!: View;

  @state() private base = baseAddress();
  @state() private chosen: Offer["name"] = travels(this.base) ? "Link" : "One file";
  @state() private panels?: readonly Panel[];
  @state() private outcome = "";
  @state() private refusal = "";
  private baseBeforeTyping = savedBase() ?? "";

  private readonly making = new Computation(
    this,
    () => [this.chosen, this.view, this.base, this.panels] as const,
    async (_, options) => this.offer.text(options),
  );

  private readonly validating = new Computation(
    this,
    () => [scenarioOf(this.view)] as const,
    async ([scenario]) => scenario && engine.validate(scenario),
  );

  private get shownPanels(): readonly Panel[] {
    return this.panels ?? suggestedPanels(this.view);
  }

  private get offers(): Offer[] {
    const panels = allPanels.filter((panel) => this.shownPanels.includes(panel)).join(" ");
    const layout: Layout = this.shownPanels === defaultPanels ? {} : { panels };
    const offers = offersFor(this.view, layout, this.base, this.display);
    const isFirst = ({ name }: Offer) => Number(name === "One file" && !travels(this.base));
    return offers.sort((first, second) => isFirst(second) - isFirst(first));
  }

  private get offer(): Offer {
    return this.offers.find(({ name }) => name === this.chosen) as Offer;
  }

  private async copy(text: string): Promise<void> {
    this.renderRoot.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = "Copied.";
    } catch {
      this.outcome = "The text is selected: press Ctrl+C or ⌘C to copy it.";
    }
  }

  /** Acts on each key. On leaving the field, it would move the button that is being clicked. */
  private setBase({ target, type }: Event): void {
    try {
      saveBase((target as HTMLInputElement).value);
      this.refusal = "";
    } catch (error) {
      saveBase(this.baseBeforeTyping);
      // An address that is half typed is no mistake yet.
      this.refusal = type === "change" ? `${(error as Error).message}.` : "";
    }
    this.base = baseAddress();
    if (type === "change") {
      this.baseBeforeTyping = savedBase() ?? "";
    }
  }

  private panelChoices(): TemplateResult {
    const shown = this.shownPanels;
    const choice = (panel: Panel) =>
      checkbox(panel, shown.includes(panel), (isOn) => {
        const others = shown.filter((each) => each !== panel);
        this.panels = isOn || others.length === 0 ? [...others, panel] : others;
      });
    return html`<fieldset class="row"><legend class="small muted">Panels to show</legend>${allPanels.map(choice)}</fieldset>`;
  }

  private product({ name, file }: Offer, text: string): TemplateResult {
    const isReadable = name !== "One file";
    const stem = fileStem(
      (name === "JSON" && scenarioOf(this.view)?.title) || titleOfView(this.view),
    );
    const fileName = `${stem}.${file?.extension}`;
    const isLong = name === "Link" && text.length > longestSafeLink;
    return html`${isReadable ? html`<textarea readonly aria-label=${name} rows=${name === "Link" ? 4 : 8} .value=${text}></textarea>` : nothing}
      ${isLong ? html`<p class="notice">This link has ${text.length} characters, and some programs would cut it. One file is safer.</p>` : nothing}
      <div class="row">
        ${isReadable ? html`<button class="primary" @click=${() => this.copy(text)}>Copy</button>` : nothing}
        ${file && html`<button class=${isReadable ? "" : "primary"} @click=${() => download(fileName, text, file.type)}>Download ${fileName}</button>`}
        ${name === "Snippet" ? html`<button @click=${downloadScript}>Download gaplab.js</button>` : nothing}
        <span class="small" role="status">${this.outcome}</span>
      </div>`;
  }

  private tab({ name }: Offer): TemplateResult {
    const choose = () => {
      this.chosen = name;
      this.outcome = "";
    };
    return html`<button aria-pressed=${name === this.chosen} @click=${choose}>${name}</button>`;
  }

  protected override render(): TemplateResult {
    const { offer, making } = this;
    const fault = this.validating.error;
    const text = making.basis?.[0] === offer.name && !making.isStale ? making.value : undefined;
    const hasPanels =
      "result" in this.view && ["Snippet", "Iframe", "One file"].includes(offer.name);
    const warning = html`<p class="notice">
      ${this.base ? "This lab is on your own computer" : "This lab has no public address"}, so a link or an iframe will not travel.
      Send one file, or set a public address below.
    </p>`;
    return html`<div class="stack">
      ${fault ? html`<p class="notice"><strong>This example cannot be checked as it stands:</strong> ${fault.message}.</p>` : nothing}
      ${travels(this.base) ? nothing : warning}
      <div class="row" role="group" aria-label="What to share">${this.offers.map((each) => this.tab(each))}</div>
      <p>${offer.about}</p>
      ${hasPanels ? this.panelChoices() : nothing}
      ${text === undefined ? nothing : this.product(offer, text)}
      ${progressOf(making)}${errorNote(making.error)}
      <details class="small">
        <summary>Public address</summary>
        <label>Where a copy of the lab is hosted. Links, snippets and iframes will point there.
          <input inputmode="url" placeholder=${travels(this.base) ? this.base : "https://example.org/gaplab/"} value=${savedBase() ?? ""} @input=${this.setBase} @change=${this.setBase} />
        </label>
        ${errorNote(this.refusal)}
      </details>
    </div>`;
  }
}
