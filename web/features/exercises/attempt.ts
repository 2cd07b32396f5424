import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { ExerciseAnswer, ExerciseInstance, ExerciseMark } from "#package";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import type { AnswerField } from "./answer-field.ts";
import { blockStyles, blocks, textWithTex } from "./blocks.ts";
import "./choice-field.ts";
import "./number-field.ts";
import "./order-field.ts";
import "./scenario-field.ts";
import "./change-animation.ts";

/** The detail of `gap-helped`. */
export interface Helped {
  exercise?: string;
  seed: number;
  hints: number;
  sawSolution: boolean;
}

/** The detail of `gap-marked`. */
export interface Marked extends Helped {
  correct: boolean;
  answer: ExerciseAnswer;
  attempts: number;
  mistake?: string;
}

const markLooks = {
  right: { tone: "good", words: "✓ Right." },
  wrong: { tone: "bad", words: "✗ Not right." },
  unreadable: { tone: "caution", words: "? Not counted." },
};

/** A student's work on one instance: the question, the answer, its mark, and help. */
@customElement("gap-attempt")
export class Attempt extends GapElement {
  static override styles = [
    GapElement.styles,
    blockStyles,
    css`
      .givens { margin: 0.5em 0; padding-block: 0.2em; }
      .answer { margin: 0.8em 0; }
      .mark, .hint, .solution { margin: 0.7em 0; padding: 0.1em 0.8em; border-left: 3px solid var(--edge); }
      .mark { padding-block: 0.4em; background: var(--wash); overflow-wrap: anywhere; }
      .mark.right { border-color: var(--good); }
      .mark.wrong { border-color: var(--bad); }
      .solution { border-color: var(--accent); }
    `,
  ];

  @property({ attribute: false }) instance!: ExerciseInstance;
  /** Whether the solution to these numbers has been seen, perhaps before a reload. */
  @property({ attribute: false }) wasRevealed = false;

  @state() private submitted?: readonly [ExerciseAnswer];
  @state() private hints = 0;
  @state() private showsSolution = false;
  private sawSolution = false;
  private attempts = 0;
  private lastCounted = "";
  private shownMark?: ExerciseMark;

  private readonly marking = new Computation(
    this,
    () => this.submitted && ([this.submitted] as const),
    async ([[answer]], options) => {
      const mark = await engine.markAnswer(this.instance, answer, options);
      this.countAttempt(answer, mark);
      return mark;
    },
  );

  private readonly solving = new Computation(
    this,
    () => (this.sawSolution ? ([this.instance] as const) : undefined),
    ([instance], options) => engine.solveExercise(instance, options),
  );

  /** An edit takes the mark away, since it was given to another answer. */
  private get mark(): ExerciseMark | undefined {
    return this.submitted && this.marking.basis?.[0] === this.submitted
      ? this.marking.value
      : undefined;
  }

  private report(type: string, more: Partial<Marked> = {}): void {
    const { instance, hints } = this;
    const sawSolution = this.sawSolution || this.wasRevealed;
    const detail = {
      exercise: instance.exercise.id,
      seed: instance.seed,
      hints,
      sawSolution,
      ...more,
    };
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Neither an unreadable answer nor the same answer again is an attempt. */
  private countAttempt(answer: ExerciseAnswer, { verdict, mistake }: ExerciseMark): void {
    if (verdict !== "unreadable" && JSON.stringify(answer) !== this.lastCounted) {
      this.lastCounted = JSON.stringify(answer);
      this.attempts++;
      this.report("gap-marked", {
        correct: verdict === "right",
        answer,
        attempts: this.attempts,
        mistake,
      });
    }
  }

  private submit(): void {
    const field = this.renderRoot.querySelector<AnswerField<unknown>>(".answer > *");
    this.submitted = field ? [field.answer] : undefined;
  }

  private clearMark(): void {
    this.submitted = undefined;
  }

  /** The solution comes after the hints, or after a right answer. */
  private get offersHint(): boolean {
    const isDone = this.mark?.verdict === "right" || this.sawSolution || this.wasRevealed;
    return !isDone && this.hints < this.instance.hints.length;
  }

  private help(): void {
    if (this.offersHint) {
      this.hints++;
    } else {
      this.showsSolution = !this.showsSolution;
      if (this.sawSolution) {
        return;
      }
      this.sawSolution = true;
    }
    this.report("gap-helped");
  }

  // On a phone the mark may appear below the screen, so a new one is scrolled into view.
  protected override updated(): void {
    if (this.mark !== this.shownMark) {
      this.shownMark = this.mark;
      this.renderRoot.querySelector(".mark")?.scrollIntoView({ block: "nearest" });
    }
  }

  private field(): TemplateResult {
    const { instance, mark } = this;
    const { task } = instance;
    switch (task.type) {
      case "number":
        return html`<gap-number-answer .task=${task} .mark=${mark}></gap-number-answer>`;
      case "choice":
        return html`<gap-choice-answer .task=${task}></gap-choice-answer>`;
      case "order":
        return html`<gap-order-answer .task=${task}></gap-order-answer>`;
      case "scenario":
        return html`<gap-scenario-answer .task=${task} .mark=${mark} .instance=${instance}></gap-scenario-answer>`;
    }
  }

  private helpButton(): TemplateResult {
    const label = this.offersHint
      ? `Hint ${this.hints + 1} of ${this.instance.hints.length}`
      : `${this.showsSolution ? "Hide" : "Show"} the solution`;
    return html`<button @click=${this.help}>${label}</button>`;
  }

  private verdict(): TemplateResult | typeof nothing {
    const { mark } = this;
    if (!mark) {
      return nothing;
    }
    const { tone, words } = markLooks[mark.verdict];
    const unmet = mark.goals?.filter(({ met }) => !met).length;
    const says = unmet ? "A goal is not met yet." : mark.says;
    const encouragement = mark.verdict === "wrong" ? "Check your working, and try again." : "";
    const isCopied = mark.verdict === "right" && this.wasRevealed;
    const caveat = isCopied ? "You have seen this solution, so it does not count as solved." : "";
    return html`<p class="mark ${mark.verdict}"><strong class=${tone}>${words}</strong> ${textWithTex(says || encouragement)} ${caveat}</p>`;
  }

  private solution(): unknown {
    const { value, error } = this.solving;
    return value
      ? html`<div class="solution" role="group" aria-label="Solution">
          <p><strong>Solution.</strong> ${textWithTex(value.answer)}</p>
          ${blocks(value.steps)}
        </div>`
      : errorNote(error);
  }

  protected override render(): TemplateResult {
    const { instance } = this;
    const showsAnimation =
      instance.exercise.kind === "predict" && (this.attempts > 0 || this.sawSolution);
    const hint = (text: string, index: number) =>
      html`<p class="hint"><strong>Hint ${index + 1}.</strong> ${textWithTex(text)}</p>`;
    return html`
      ${instance.givens.length > 0 ? html`<div class="givens card">${blocks(instance.givens)}</div>` : nothing}
      ${blocks(instance.question)}
      ${this.display.unit === "bits" ? html`<p class="notice">Exercises use nats, whatever unit the rest of the lab shows.</p>` : nothing}
      <div class="answer" @gap-submit=${this.submit} @gap-edit=${this.clearMark}>${this.field()}</div>
      <div class="row screen-only"><button class="primary" @click=${this.submit}>Check</button>${this.helpButton()}</div>
      ${progressOf(this.marking)}${errorNote(this.marking.error)}
      <div role="status">${this.verdict()}</div>
      ${showsAnimation ? html`<gap-change-animation .instance=${instance}></gap-change-animation>` : nothing}
      <div aria-live="polite">${instance.hints.slice(0, this.hints).map(hint)}</div>
      ${this.showsSolution ? this.solution() : nothing}`;
  }
}
