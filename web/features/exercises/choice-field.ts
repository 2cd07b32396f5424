import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { ChoiceTask } from "#package";
import { AnswerField } from "./answer-field.ts";
import { textWithTex } from "./blocks.ts";

@customElement("gap-choice-answer")
export class ChoiceField extends AnswerField<ChoiceTask> {
  static override styles = [
    AnswerField.styles,
    css`
      label.choice { gap: 0.7em; margin-top: 0.3em; padding: 0.3em 0.7em; border: 1px solid var(--rule); border-radius: var(--radius); cursor: pointer; }
      label:has(:checked) { border-color: var(--accent); background: var(--wash); }
      span { min-width: 0; }
    `,
  ];

  private chosen = -1;

  get answer(): number {
    return this.chosen;
  }

  private choose(index: number): void {
    this.chosen = index;
    this.emit("gap-edit");
  }

  protected override render(): TemplateResult {
    const option = ({ text }: { text: string }, index: number) => html`<label class="choice">
      <input type="radio" name="answer" @change=${() => this.choose(index)} @keydown=${this.submitOnEnter} />
      <span>${textWithTex(text)}</span>
    </label>`;
    return html`<fieldset><legend class="visually-hidden">Your answer</legend>${this.task.options.map(option)}</fieldset>`;
  }
}
