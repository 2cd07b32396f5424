import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type ExerciseSummary, listExercises } from "#package";
import { GapElement } from "../../base/ui/element.ts";
import { addressOf, standingBadge } from "./labels.ts";
import { progress } from "./progress.ts";

const mostLinks = 5;

/** A few exercises on one result, or the next few of one lesson. */
@customElement("gap-exercise-links")
export class ExerciseLinks extends GapElement {
  static override styles = [
    GapElement.styles,
    css`.row { column-gap: 1.1em; align-items: baseline; }`,
  ];

  @property() result = "";
  @property({ type: Number }) lesson = 0;

  protected override sources(): EventTarget[] {
    return [progress];
  }

  protected override render(): unknown {
    const all = listExercises().filter(
      ({ results, lesson }) => results.includes(this.result) || lesson === this.lesson,
    );
    const isDone = ({ id }: ExerciseSummary) => Number(progress.standing(id) === "mastered");
    const next = all
      .toSorted((first, second) => isDone(first) - isDone(second))
      .slice(0, mostLinks);
    const link = ({ id, title }: ExerciseSummary) =>
      html`<span><a href=${addressOf(id)}>${title}</a> ${standingBadge(progress.standing(id))}</span>`;
    const more = html`<a href="#/exercises">and ${all.length - next.length} more</a>`;
    return all.length === 0
      ? nothing
      : html`<div class="row"><span class="small muted">Practise</span>${next.map(link)}${all.length > next.length ? more : nothing}</div>`;
  }
}
