import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { join } from "lit/directives/join.js";
import { listExercises } from "#package";
import { GapElement } from "../../../base/ui/element.ts";
import { addressOf, labelOf, lessons } from "../lessons.ts";
import "../long-prose.ts";
import { advice, homeworkCommand, type Lecture, lectures, worksheetAddress } from "./lectures.ts";

function reading({ read }: Lecture): TemplateResult[] {
  return lessons
    .filter(({ name }) => read.includes(name))
    .map((lesson) => html`<a href=${addressOf(lesson)}>${labelOf(lesson)}: ${lesson.title}</a>`);
}

function showing({ show }: Lecture): TemplateResult[] {
  return show.map(
    (item) =>
      html`<li><a href="#/${item.route}">${item.title}</a>. <gap-prose inline .html=${item.try}></gap-prose></li>`,
  );
}

function asking({ ask }: Lecture): TemplateResult[] {
  return ask.map(
    ({ question, explanation }) => html`<li>
      <gap-prose .html=${question}></gap-prose>
      <details><summary class="small">Answer</summary><gap-prose .html=${explanation}></gap-prose></details>
    </li>`,
  );
}

function setting({ homework }: Lecture): TemplateResult[] {
  const exercises = listExercises();
  return homework.map(
    (id) =>
      html`<li><a href="#/exercises/${id}">${exercises.find((each) => each.id === id)?.title}</a></li>`,
  );
}

/** A browser would break a line inside `--format` or an exercise's id. */
function unbrokenWords(command: string): unknown {
  const words = command.split(" ").map((word) => html`<span>${word}</span>`);
  return join(words, " ");
}

function lectureSection(lecture: Lecture, index: number): TemplateResult {
  return html`<section>
    <h2><span class="muted">${index + 1}</span> ${lecture.title}</h2>
    <p class="row small"><span class="muted">To read with it:</span> ${reading(lecture)}</p>
    <div class="columns">
      <div><h3 class="small muted">Show</h3><ol>${showing(lecture)}</ol></div>
      <div><h3 class="small muted">Ask</h3><ol>${asking(lecture)}</ol></div>
      <div>
        <h3 class="small muted">Set as homework</h3>
        <ol>${setting(lecture)}</ol>
        <a class="button screen-only" href=${worksheetAddress(lecture)}>Make this homework</a>
      </div>
    </div>
    <code translate="no">${unbrokenWords(homeworkCommand(lecture, index + 1))}</code>
  </section>`;
}

/** The lab as six lectures: what to show, what to ask and what to set. */
@customElement("gap-lectures-page")
export class LecturesPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      h1 { margin-top: 0.8em; }
      section { margin-top: 1.8em; border-top: 1px solid var(--edge); break-inside: avoid; }
      h2 { margin: 0.6em 0 0; }
      h2 span { margin-right: 0.3em; }
      p.row { column-gap: 1.2em; }
      .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 2.2em; font-size: 0.94em; }
      h3.small { margin: 0.6em 0 0; letter-spacing: 0.08em; text-transform: uppercase; }
      ol { margin: 0; padding-left: 1.2em; }
      li { margin: 0.5em 0; }
      summary { width: fit-content; padding: 0.3em 0; color: var(--accent); cursor: pointer; }
      code { display: block; margin-top: 0.9em; padding: 0.5em 0.8em; border-radius: var(--radius); background: var(--wash); font-size: 0.75em; user-select: all; }
      code span { white-space: nowrap; }
      @media (min-width: 880px) { .columns { grid-template-columns: 5fr 5fr 3.4fr; } }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<h1>The lab in six lectures</h1>
      <gap-long-prose class="reading" .html=${advice}></gap-long-prose>
      ${lectures.map(lectureSection)}`;
  }
}
