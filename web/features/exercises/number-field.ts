import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { NumberTask } from "#package";
import { readAnswer, toleranceInWords, unitOf } from "#package";
import { readingInWords } from "../../base/text/echo.ts";
import { AnswerField } from "./answer-field.ts";

@customElement("gap-number-answer")
export class NumberField extends AnswerField<NumberTask> {
  static override styles = [
    AnswerField.styles,
    css`
      input { width: min(14em, 40vw); padding: 0.4em 0.6em; font-size: max(16px, 0.9em); }
      #reading { min-width: 0; overflow-wrap: anywhere; }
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
      return `Read as ${readingInWords(readAnswer(this.task, this.typed), unitOf(this.task))}`;
    } catch {
      // Half-typed text is not yet a fault. Check says what is wrong with it.
      return this.typed.trim() && "Not a number yet";
    }
  }

  protected override render(): TemplateResult {
    const takesBits = unitOf(this.task) === "nats";
    return html`<div class="row">
        <label for="answer">Your answer</label>
        <input
          id="answer" autocomplete="off" autocapitalize="off" spellcheck="false" aria-describedby="reading rules"
          aria-invalid=${this.mark?.verdict === "unreadable"} @input=${this.edit} @keydown=${this.submitOnEnter}
        />
        ${this.task.unit}
        <span id="reading" class="small" translate="no">${this.reading()}</span>
      </div>
      <p id="rules" class="small muted">
        Type a number or an expression, such as 0.25, 1/4, ln(2)/3 or inf${takesBits ? ", in nats unless you add “bits”" : ""}. It must be ${toleranceInWords(this.task.tolerance)}.
      </p>`;
  }
}
