import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import "../../base/text/prose.ts";
import { menu } from "../../base/ui/choices.ts";
import { GapElement } from "../../base/ui/element.ts";
import howToRead from "../../content/playground/how-to-read.md";
import whatIsKnown from "../../content/playground/what-is-known.md";
import "../../lab/share/share.ts";
import type { View } from "../../lab/share/view.ts";
import { FileDrop } from "../import/file-drop.ts";
import { TableSession } from "../import/session.ts";
import "../named-views.ts";
import { preferences } from "../workspace/preferences.ts";
import { examples, firstExample } from "./examples.ts";
import { likelyFileFor } from "./own/likely-file.ts";
import "./own/matrix.ts";
import { ownMatrix, ownTable } from "./own/own-file.ts";
import "./own/table.ts";
import { savedSettings, savingPlayground } from "./saved.ts";
import { type PlaygroundState, stateOf } from "./state.ts";

/** The parts of the page that work on a file of the reader's. */
const ownParts = new Map([
  [
    ownTable.name,
    {
      file: ownTable,
      title: "Your data",
      question: "How much does a learner flatter itself on a table of yours?",
      element: html`<gap-playground-table class="own"></gap-playground-table>`,
    },
  ],
  [
    ownMatrix.name,
    {
      file: ownMatrix,
      title: "Your model",
      question: "What is the generalization error of a model that you train yourself?",
      element: html`<gap-playground-matrix class="own"></gap-playground-matrix>`,
    },
  ],
]);

function addressOf(name: string): string {
  return name === firstExample ? "#/playground" : `#/playground/${name}`;
}

function goTo(name: string): void {
  location.hash = addressOf(name);
}

/** The playground's page: its examples, and the reader's own data and model. */
@customElement("gap-playground-page")
export class PlaygroundPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .page { min-height: 75vh; }
      .page.receiving { outline: 2px dashed var(--accent); outline-offset: 4px; }
      header { margin-top: 0.45em; }
      h1 { margin: 0 auto 0 0; font-size: 1.45em; }
      nav.row { gap: 0.3em; }
      nav a { padding: 0.25em 0.7em; border: 1px solid var(--rule); border-radius: 1em; color: var(--ink); text-decoration: none; white-space: nowrap; }
      nav a:hover { border-color: var(--accent); }
      nav a[aria-current] { border-color: var(--accent); background: var(--accent); color: var(--paper); }
      .question { margin: 0.1em 0 0.4em; font-size: 1.05em; font-style: italic; }
      .texts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 20em), 1fr)); gap: 0 2em; margin: 1em 0; border-top: 1px solid var(--rule); }
      h2 { margin-top: 0.9em; font-size: 1.1em; }
      .parts { display: none; }
      .projecting nav.row { display: none; }
      .projecting .parts { display: block; }
      @media (max-width: 1239px) { nav { order: 1; width: 100%; } }
      @media (max-width: 560px) {
        h1 { width: 100%; font-size: 1.25em; }
        nav.row { display: none; }
        .parts { display: block; margin-right: auto; }
        .question { margin-top: 0.3em; font-size: 0.94em; line-height: 1.3; }
      }
    `,
  ];

  /** What follows `playground/` in the address. */
  @property() chosen = "";

  private readonly drop = new FileDrop(this, (file) => void this.open(file));

  protected override sources(): EventTarget[] {
    return [preferences, savedSettings];
  }

  private get name(): string {
    return ownParts.has(this.chosen) || examples.has(this.chosen) ? this.chosen : firstExample;
  }

  private async open(file: File): Promise<void> {
    const own = ownParts.get(this.name)?.file ?? (await likelyFileFor(file));
    own.openAndGo(new TableSession(file.name, file));
  }

  private get exampleState(): PlaygroundState {
    return stateOf({ ...savedSettings.get(this.name), example: this.name });
  }

  private view(): View {
    const own = this.renderRoot.querySelector<Element & { state?: PlaygroundState }>(".own");
    const state = own ? own.state : this.exampleState;
    return state ? { view: "playground", state } : { route: `playground/${this.name}` };
  }

  private header(): TemplateResult {
    const parts = [...examples, ...ownParts].map(([name, { title }]) => [name, title] as const);
    const links = parts.map(
      ([name, title]) =>
        html`<a href=${addressOf(name)} aria-current=${name === this.name ? "page" : nothing}>${title}</a>`,
    );
    const isEdited = Object.keys(savedSettings.get(this.name)).length > 0;
    return html`<header class="row">
      <h1>Train a real learner</h1>
      <nav class="row small screen-only" aria-label="Examples">${links}</nav>
      <span class="parts screen-only">${menu("Example", parts, this.name, goTo)}</span>
      <button class="screen-only" ?disabled=${!isEdited} @click=${() => savedSettings.remove(this.name)}>Reset</button>
      <gap-share class="screen-only" .view=${() => this.view()}></gap-share>
    </header>`;
  }

  private texts(): TemplateResult {
    const text = (title: string, prose: string) =>
      html`<section><h2>${title}</h2><gap-prose .html=${prose}></gap-prose></section>`;
    const example = examples.get(this.name);
    return html`<div class="texts">
      ${example ? text("What to look for", example.text) : nothing}
      ${text("Why the matrix is Definition 4", howToRead.html)}
      ${text("Estimated, exact, or only the pool’s", whatIsKnown.html)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { name } = this;
    const own = ownParts.get(name);
    const classes = { receiving: this.drop.isFileOver, projecting: preferences.isProjecting };
    return html`<div class="page ${classMap(classes)}">
      ${this.header()}
      <gap-prose class="question" .html=${(own ?? examples.get(name))?.question}></gap-prose>
      ${own?.element ?? savingPlayground(name, this.exampleState)}
      ${preferences.isProjecting ? nothing : this.texts()}
    </div>`;
  }
}
