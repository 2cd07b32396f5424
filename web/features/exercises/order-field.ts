import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { OrderTask } from "#package";
import { letterOf } from "#package";
import { AnswerField } from "./answer-field.ts";
import { textWithTex } from "./blocks.ts";

@customElement("gap-order-answer")
export class OrderField extends AnswerField<OrderTask> {
  static override styles = [
    AnswerField.styles,
    css`
      ol { margin: 0; padding: 0; list-style: none; }
      li { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 0.7em; align-items: center; margin-top: 0.3em; padding: 0.3em 0.7em; border: 1px solid var(--rule); border-radius: var(--radius); }
      li:focus-within { border-color: var(--accent); background: var(--wash); }
      p { margin: 0.3em 0 0; }
      .moves { display: flex; gap: 3px; }
      button { min-width: 30px; min-height: 30px; }
      button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
      @media (max-width: 480px) {
        li { gap: 0.4em; padding: 0.3em 0.4em; font-size: 0.92em; }
        .moves { flex-direction: column; }
      }
    `,
  ];

  @state() private moved?: number[];
  @state() private announcement = "";

  get answer(): number[] {
    return this.moved ?? this.task.steps.map((_, step) => step);
  }

  private async move(button: HTMLElement, step: number, to: number): Promise<void> {
    if (to < 0 || to >= this.answer.length) {
      return;
    }
    this.moved = this.answer.filter((each) => each !== step).toSpliced(to, 0, step);
    this.announcement = `Step ${letterOf(step)} is now in place ${to + 1}.`;
    this.emit("gap-edit");
    // An element that moves in the page loses the focus.
    await this.updateComplete;
    button.focus();
  }

  private entry(step: number, place: number): TemplateResult {
    const button = (arrow: string, direction: string, to: number) => html`<button
      aria-label="Move step ${letterOf(step)} ${direction}" aria-disabled=${this.answer[to] === undefined}
      @click=${({ currentTarget }: Event) => this.move(currentTarget as HTMLElement, step, to)}
    >${arrow}</button>`;
    return html`<li>
      <strong>${letterOf(step)}</strong>
      <span>${textWithTex(this.task.steps[step]?.text ?? "")}</span>
      <span class="moves screen-only">${button("↑", "up", place - 1)}${button("↓", "down", place + 1)}</span>
    </li>`;
  }

  protected override render(): TemplateResult {
    const entries = repeat(
      this.answer,
      (step) => step,
      (step, place) => this.entry(step, place),
    );
    return html`<ol aria-label="Your order">${entries}</ol>
      <p class="small muted">Any order is right in which each step follows those that it needs.</p>
      <span class="visually-hidden" role="status">${this.announcement}</span>`;
  }
}
