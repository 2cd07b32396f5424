import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import introduction from "../../content/sgd/introduction.md";
import { GapElement } from "../../kit/element.ts";
import "../../kit/prose.ts";
import { changesIn } from "../../sgd/address.ts";
import "../../sgd/experiment.ts";
import { type Choice, type Section, sections } from "../../sgd/sections.ts";
import type { Page } from "../page.ts";

const title = "The long-run generalization error of SGD";

function prose(markup: string): TemplateResult {
  return html`<gap-prose inline .html=${markup}></gap-prose>`;
}

@customElement("gap-sgd-page")
export class SgdPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      section { margin-top: 1.4em; border-top: 1px solid var(--rule); }
      h2 { margin-top: 0.8em; }
      .choices button:not(.quiet) { padding: 0.45em 0.9em; }
      .question { margin-top: 0; }
      .feedback { margin: 0.6em 0 0; }
    `,
  ];

  @property({ attribute: false }) query = new URLSearchParams();

  /** A section is open once it has an entry, which is empty if the reader made no prediction. */
  @state() private predictions = new Map<Section, Choice | undefined>();

  private predict(section: Section, choice?: Choice): void {
    this.predictions = new Map(this.predictions).set(section, choice);
  }

  private prediction(section: Section, question: string): TemplateResult {
    const chosen = this.predictions.get(section);
    const buttons = section.choices?.map(
      (choice) =>
        html`<button aria-pressed=${choice === chosen} @click=${() => this.predict(section, choice)}>${prose(choice.meaning)}</button>`,
    );
    const mark = chosen?.isRight
      ? html`<strong class="good">✓ Right.</strong>`
      : html`<strong class="caution">✗ Not quite.</strong>`;
    return html`<div class="card reading">
      <p class="question"><strong>Predict.</strong> ${prose(question)}</p>
      <div class="choices row" role="group" aria-label="Your prediction">
        ${buttons}
        <button class="quiet screen-only" @click=${() => this.predict(section)}>Just show me</button>
      </div>
      <div role="status">${chosen ? html`<p class="feedback">${mark} ${prose(chosen.reason)}</p>` : nothing}</div>
    </div>`;
  }

  // The last section gives the answers away, so it waits for the others or for the reader's word.
  private section(section: Section, index: number): TemplateResult {
    const { question } = section;
    const isEarned = !question && this.predictions.size >= sections.length - 1;
    const changes = changesIn(this.query, index + 1);
    const isOpen = isEarned || this.predictions.has(section) || Object.keys(changes).length > 0;
    const skip = html`<button aria-expanded=${isOpen} @click=${() => this.predict(section)}>Skip to the summary and every control</button>`;
    return html`<section>
      <h2>${index + 1}. ${section.title}</h2>
      ${question ? this.prediction(section, question) : isEarned ? nothing : skip}
      ${isOpen ? html`<gap-descent .section=${section} number=${index + 1} .changes=${changes}></gap-descent><gap-prose class="reading" .html=${section.html}></gap-prose>` : nothing}
    </section>`;
  }

  protected override render(): TemplateResult {
    return html`<h1>${title}</h1>
      <gap-prose class="reading" .html=${introduction.html}></gap-prose>
      ${sections.map((section, index) => this.section(section, index))}`;
  }
}

export default {
  title,
  render: ({ query }) => keyed(query, html`<gap-sgd-page .query=${query}></gap-sgd-page>`),
} satisfies Page;
