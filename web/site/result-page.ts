import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { titleOf } from "#package";
import { creditOf } from "../features/bibliography/citations.ts";
import "../features/named-views.ts";
import "../lab/element/lab.ts";
import { Computation } from "../base/ui/computation.ts";
import { GapElement } from "../base/ui/element.ts";
import { afterNextFrame } from "../base/ui/printing.ts";
import { errorNote } from "../base/ui/status.ts";
import { contentOf, exampleFor, sections, usedBy } from "../lab/catalogue/results.ts";
import type { Lab } from "../lab/element/lab.ts";
import { outlineOf } from "../lab/result/subject.ts";
import "../features/workspace/example-picker.ts";
import { preferences } from "../features/workspace/preferences.ts";
import {
  adoptOpenedFile,
  defaultDocumentFor,
  documentFor,
} from "../features/workspace/workspace.ts";
import { labPanelsOnPage, type Page } from "./page.ts";

function link(id: string): TemplateResult {
  return html`<a href="#/${id}">${titleOf(id)}</a>`;
}

function linkList(name: string, ids: readonly string[]): TemplateResult | typeof nothing {
  return ids.length > 0
    ? html`<div class="row"><span class="muted">${name}</span> ${ids.map(link)}</div>`
    : nothing;
}

/** The page of one result: its question, a lab, and links to related results and exercises. */
@customElement("gap-result-page")
export class ResultPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      header { justify-content: space-between; margin-top: 0.5em; }
      gap-share { font-size: 1.0625rem; }
      h1 { margin: 0; font-size: 1.45em; }
      .title { align-items: baseline; }
      .question { margin: 0.1em 0 0.5em; font-size: 1.08em; font-style: italic; }
      .credit { margin: 0; padding: 0.8em 0; border-top: 1px solid var(--rule); }
      .credit .muted { margin-right: 0.6em; }
      .links { gap: 0.35em; padding: 0.8em 0; border-top: 1px solid var(--rule); }
      .links .row { column-gap: 0.9em; }
      .turn { justify-content: space-between; margin-top: 0.6em; }
    `,
  ];

  @property() result = "";

  private readonly outline = new Computation(
    this,
    () => [this.result] as const,
    ([id]) => outlineOf(id, false),
  );

  /** The credit and the links come a frame after the statement, which would push them down. */
  private readonly firstScreen = new Computation(
    this,
    () => (this.outline.value || this.outline.error ? ([] as const) : undefined),
    () => afterNextFrame().then(() => true),
  );

  /** These links bring every lesson and exercise with them. */
  private readonly linksToCourse = new Computation(
    this,
    () => (this.firstScreen.value ? ([] as const) : undefined),
    () =>
      Promise.all([
        import("../features/course/path-position.ts"),
        import("../features/exercises/links.ts"),
      ]),
  );

  protected override sources(): EventTarget[] {
    return [preferences];
  }

  private links(): TemplateResult {
    const { uses, dual } = contentOf(this.result);
    const order = sections.flatMap(({ ids }) => ids);
    const place = order.indexOf(this.result);
    const [previous, next] = [order[place - 1], order[place + 1]];
    const isSum = (this.outline.value?.corrected.claims.length ?? 0) > 0;
    const statement = this.outline.value?.printed ? "the corrected statement" : "this statement";
    return html`<nav class="links stack screen-only" aria-label="Related results">
      ${linkList("Uses", uses)}${linkList("Used by", usedBy(this.result))}${linkList("Its dual", dual ? [dual] : [])}
      <gap-path-position .result=${this.result}></gap-path-position>
      <gap-exercise-links .result=${this.result}></gap-exercise-links>
      ${errorNote(this.linksToCourse.error)}
      ${isSum ? html`<div><a class="button" href="#/workbench?from=${this.result}">Change ${statement}</a></div>` : nothing}
      <div class="turn row">
        <span>${previous ? html`← ${link(previous)}` : nothing}</span>
        <span>${next ? html`${link(next)} →` : nothing}</span>
      </div>
    </nav>`;
  }

  private placeInPaper(): string {
    const section = sections.find(({ ids }) => ids.includes(this.result))?.title ?? "";
    const equation = this.outline.value?.equation;
    return equation && !this.result.startsWith("equation")
      ? `${section} · eq. ${equation}`
      : section;
  }

  protected override render(): TemplateResult {
    const { result } = this;
    const document = documentFor(result);
    const { isProjecting } = preferences;
    const tools = html`<gap-example-picker
      class="screen-only" .fallback=${`${exampleFor(result).title} (default)`} .fallbackDocument=${defaultDocumentFor(result)}
    >
      <gap-share .view=${() => this.renderRoot.querySelector<Lab>("gap-lab")?.view}></gap-share>
    </gap-example-picker>`;
    return html`<header class="row">
        <div class="title row"><h1>${titleOf(result)}</h1> <span class="small muted">${isProjecting ? nothing : this.placeInPaper()}</span></div>
        ${isProjecting ? nothing : tools}
      </header>
      <gap-prose class="question" .html=${contentOf(result).question}></gap-prose>
      <gap-lab
        result=${result} theme=${preferences.saved.theme} .document=${document}
        panels=${isProjecting ? "figure controls" : labPanelsOnPage} @gap-file-opened=${adoptOpenedFile}
      ></gap-lab>
      ${isProjecting || !this.firstScreen.value ? nothing : [creditOf(result), this.links()]}`;
  }
}

export function pageOfResult(id: string): Page {
  return {
    title: titleOf(id),
    sharesItself: () => true,
    render: () => html`<gap-result-page result=${id}></gap-result-page>`,
  };
}
