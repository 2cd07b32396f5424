import { css, html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { boundsDocument } from "./document.ts";
import "./plot.ts";
import sampleMeanText from "../../content/bounds/sample-mean.md";
import type { Parameter } from "./sweep.ts";
import "./table.ts";
import { checkbox } from "../../base/ui/choices.ts";
import { gallery } from "../../lab/catalogue/gallery.ts";
import "../../lab/editor/editor.ts";
import "../../lab/editor/quick-controls.ts";
import { GapElement } from "../../base/ui/element.ts";
import "../../base/ui/fold.ts";
import "../../base/text/prose.ts";
import "../../lab/share/share.ts";
import type { View } from "../../lab/share/view.ts";
import "../workspace/example-picker.ts";
import { preferences } from "../workspace/preferences.ts";
import { adoptOpenedFile, chosenDocument } from "../workspace/workspace.ts";

const controls = ["n", "gibbs.lambda", "algorithm.kind", "algorithm.lambda", "data.kind"];

function routeTo(isRelative: boolean): string {
  return isRelative ? "bounds?relative=1" : "bounds";
}

/** The page of the classical bounds: their plots against n and λ, and a card for each. */
@customElement("gap-bounds-page")
export class BoundsPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      header { margin-top: 0.5em; }
      @media (max-width: 640px) { gap-example-picker { order: 1; } }
      h1 { margin: 0 auto 0 0; font-size: 1.45em; }
      .question { margin: 0.1em 0 0.5em; font-size: 1.08em; font-style: italic; }
      .stage { display: flex; flex-wrap: wrap; align-items: start; gap: 0.8em 1.6em; }
      .stage > * { flex: 4 1 19em; min-width: 0; }
      .stage > .controls { flex: 1 1 14em; }
    `,
  ];

  @property({ attribute: false }) isRelative = false;

  /** The page's own example is left out of the link, unless it is edited. */
  private view(): View {
    const { scenario, isEdited } = boundsDocument();
    return {
      route: routeTo(this.isRelative),
      scenario: chosenDocument() || isEdited ? scenario : undefined,
    };
  }

  protected override sources(): EventTarget[] {
    return [preferences, boundsDocument()];
  }

  protected override render(): TemplateResult {
    const document = boundsDocument();
    const { scenario } = document;
    const sampleMean = gallery.get("gaussian-sample-mean");
    const editor = () =>
      html`<gap-editor .document=${document} @gap-file-opened=${adoptOpenedFile}></gap-editor>`;
    const plot = (parameter: Parameter) => html`<gap-bounds-plot
      .parameter=${parameter} .scenario=${scenario} .relative=${this.isRelative} .fault=${document.error}
    ></gap-bounds-plot>`;
    const setRelative = (isOn: boolean) => location.replace(`#/${routeTo(isOn)}`);
    return html`<header class="row">
        <h1>The classical bounds</h1>
        <gap-example-picker class="screen-only" fallback="The Gibbs algorithm on a coin"></gap-example-picker>
        <gap-share class="screen-only" .view=${() => this.view()}></gap-share>
      </header>
      <p class="question">The method of gaps gives gen exactly. How far above it are the bounds that came before?</p>
      <div class="stage">
        ${plot("n")}${plot("lambda")}
        <div class="controls stack screen-only">
          ${checkbox("Show the bounds as multiples of gen", this.isRelative, setRelative)}
          <gap-controls .document=${document} .paths=${controls}></gap-controls>
        </div>
      </div>
      <gap-bounds-table .scenario=${scenario}></gap-bounds-table>
      <p class="small muted">
        <strong>The example: ${scenario.title ?? "untitled"}${document.isEdited ? " (edited)" : ""}.</strong> ${scenario.notes}
      </p>
      <gap-fold summary="Edit the whole example" .content=${editor}></gap-fold>
      <h2>When the mutual information is infinite</h2>
      <div class="stage">
        <gap-prose .html=${sampleMeanText.html} .scenario=${sampleMean}></gap-prose>
        <gap-bounds-plot parameter="n" .scenario=${sampleMean}></gap-bounds-plot>
      </div>`;
  }
}
