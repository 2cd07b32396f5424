import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { ExerciseInstance } from "#package";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import "./attempt.ts";
import type { Helped, Marked } from "./attempt.ts";
import { standingBadge } from "./labels.ts";
import { ownIdOf } from "./own.ts";
import { progress } from "./progress.ts";

/**
 * One instance of an exercise, on the site or in an embed. It saves the reader's progress, and
 * raises `gap-marked` and `gap-helped`; see docs/exercises.md.
 */
@customElement("gap-exercise")
export class ExerciseView extends GapElement {
  /** The id of one of ours, or a lecturer's own JSON. */
  @property() exercise: string | object = "";
  @property() seed: string | number = 1;
  /** For a page whose heading already has the title. */
  @property({ type: Boolean }) untitled = false;

  private readonly drawing = new Computation(
    this,
    () => [this.exercise, this.seed] as const,
    ([exercise, seed], options) => engine.drawExercise(exercise, seed, options),
  );

  protected override sources(): EventTarget[] {
    return [progress];
  }

  private idOf({ exercise }: ExerciseInstance): string {
    const isOurs = typeof this.drawing.basis?.[0] === "string";
    return (isOurs && exercise.id) || ownIdOf(exercise);
  }

  private attempt(instance: ExerciseInstance): TemplateResult {
    const id = this.idOf(instance);
    const standing = progress.standing(id, instance.seed);
    const record = ({ detail }: CustomEvent<Helped & Partial<Marked>>) =>
      detail.sawSolution
        ? progress.recordSolutionSeen(id, instance.seed)
        : progress.record(id, instance.seed, detail.correct === true);
    const heading = html`<p class="row"><strong>${instance.exercise.title}</strong>${standingBadge(standing)}</p>`;
    return html`${this.untitled ? nothing : heading}
      <gap-attempt
        .instance=${instance} .wasRevealed=${standing === "revealed"} @gap-marked=${record} @gap-helped=${record}
      ></gap-attempt>`;
  }

  protected override render(): TemplateResult {
    const { value: instance, error } = this.drawing;
    if (error) {
      return html`${errorNote(`Gap Lab cannot show this exercise. ${error.message}.`)}`;
    }
    const waiting = html`<p class="small muted">Drawing the numbers…</p>`;
    return html`${progressOf(this.drawing)} ${instance ? keyed(instance, this.attempt(instance)) : waiting}`;
  }
}
