import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { engine } from "../engine/client.ts";
import { Computation } from "../kit/computation.ts";
import { GapElement } from "../kit/element.ts";
import { errorNote, progressOf } from "../kit/status.ts";
import "./attempt.ts";

/** One instance of an exercise. It raises `gap-marked` and `gap-helped`; see docs/exercises.md. */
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

  protected override render(): TemplateResult {
    const { value: instance, error } = this.drawing;
    if (error) {
      return html`${errorNote(`Gap Lab cannot show this exercise. ${error.message}.`)}`;
    }
    const title = !this.untitled && instance?.exercise.title;
    return html`${title ? html`<p><strong>${title}</strong></p>` : nothing} ${progressOf(this.drawing)}
    ${
      instance
        ? keyed(instance, html`<gap-attempt .instance=${instance}></gap-attempt>`)
        : html`<p class="small muted">Drawing the numbers…</p>`
    }`;
  }
}
