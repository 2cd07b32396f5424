import { property } from "lit/decorators.js";
import type { ExerciseAnswer, ExerciseMark } from "#package";
import { GapElement } from "../../base/ui/element.ts";

/** The base of the fields in which an answer is given. They raise `gap-edit` and `gap-submit`. */
export abstract class AnswerField<Task> extends GapElement {
  @property({ attribute: false }) task!: Task;
  /** The mark of the answer as it now stands, if it has one. */
  @property({ attribute: false }) mark?: ExerciseMark;

  abstract get answer(): ExerciseAnswer;

  protected submitOnEnter({ key }: KeyboardEvent): void {
    if (key === "Enter") {
      this.emit("gap-submit");
    }
  }
}
