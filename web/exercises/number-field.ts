import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { readAnswer, toleranceInWords } from "#wasm/exercises/tasks/compute.ts";
import type { NumberTask } from "#wasm/exercises/types.ts";
import { formatNumber } from "../kit/display.ts";
import { AnswerField } from "./answer-field.ts";

@customElement("gap-number-answer")
export class NumberField extends AnswerField<NumberTask> {
  static override styles = [
    AnswerField.styles,
    css`
      input { width: min(14em, 40vw); padding: 0.4em 0.6em; font-size: max(16px, 0.9em); }
      p { margin: 0.3em 0 0; }
    `,
  ];

  @state() private typed = "";

  get answer(): string {
    return this.typed;
  }

  private edit({ target }: Event): void {
    this.typed = (target as HTMLInputElement).value;
    this.emit("gap-edit");
  }

  private reading(): string {
    try {
      return `Read as ${formatNumber(readAnswer(this.task, this.typed), 6)}`;
    } catch {
      // Half-typed text is not yet a fault. Check says what is wrong with it.
      return this.typed.trim() && "Not a number yet";
    }
  }

  protected override render(): TemplateResult {
    return html`<div class="row">
        <label for="answer">Your answer</label>
        <input
          id="answer" autocomplete="off" autocapitalize="off" spellcheck="false" aria-describedby="reading rules"
          aria-invalid=${this.mark?.verdict === "unreadable"} @input=${this.edit} @keydown=${this.submitOnEnter}
        />
        ${this.task.unit}
        <span id="reading" class="small">${this.reading()}</span>
      </div>
      <p id="rules" class="small muted">
        Type a number or an expression, such as 0.25, 1/4, ln(2)/3 or inf. It must be ${toleranceInWords(this.task.tolerance)}.
      </p>`;
  }
}
