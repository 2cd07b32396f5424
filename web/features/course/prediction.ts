import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Scenario } from "#package";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { inlineStyle } from "../../base/ui/inline-style.ts";
import "../../base/text/prose.ts";
import { errorNote } from "../../base/ui/status.ts";
import { comparisons, type Key, keyOf, type Prediction } from "./prediction-key.ts";
import type { Guess } from "./progress.ts";

type Outcome = Key & { isInformation: boolean };

/** Asks for a prediction, and then shows the computed answer. A choice raises `gap-guessed`, and the host sets `guess`. */
@customElement("gap-prediction")
export class PredictionCard extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { margin: 1.2em 0; padding: 0.8em 1.1em; border-left: 3px solid var(--accent); background: var(--wash); }
      h3.small { margin: 0 0 0.3em; color: var(--accent); font-weight: 600; letter-spacing: 0.08em; text-transform: uppercase; }
      .options { margin-top: 0.7em; }
      .options button { padding: 0.45em 0.9em; }
      .options button:not(.quiet, [aria-pressed="true"]) { background: var(--paper); }
      .options [aria-disabled="true"] { cursor: default; }
      .values { display: grid; grid-template-columns: minmax(0, auto) minmax(20%, 1fr) auto; align-items: center; gap: 0.3em 0.9em; margin: 0.6em 0; font-variant-numeric: tabular-nums; }
      .bar { height: 0.7em; background: var(--edge); }
      .values strong { text-align: right; }
      @media (max-width: 480px) {
        .values { grid-template-columns: minmax(0, 1fr) auto; row-gap: 0; }
        .values > span:not(.bar) { grid-column: 1 / -1; margin-top: 0.3em; }
      }
    `,
  ];

  @property({ attribute: false }) prediction!: Prediction;
  @property({ attribute: false }) scenario?: Scenario;
  @property({ attribute: false }) guess?: Guess;

  private readonly outcome = new Computation(
    this,
    () => this.guess && ([this.prediction, this.scenario] as const),
    async ([prediction, scenario]): Promise<Outcome> => {
      const [key, [isInformation = false]] = await Promise.all([
        keyOf(prediction, scenario, engine.evaluate),
        prediction.first.from ? [] : engine.areInformation([prediction.first.value]),
      ]);
      return { ...key, isInformation };
    },
  );

  private option(guess: Guess, words: string): TemplateResult {
    const isSkip = guess === "skipped";
    // The buttons stay after a choice, so that the keyboard's focus has somewhere to be.
    return html`<button
      class=${isSkip ? "quiet screen-only" : ""} aria-pressed=${isSkip ? nothing : this.guess === guess}
      aria-disabled=${this.guess !== undefined} @click=${() => this.guess || this.emit("gap-guessed", guess)}
    >${words}</button>`;
  }

  private judgement({ answer }: Outcome): TemplateResult {
    const words = `${this.prediction.options[answer]}.`;
    if (this.guess === "skipped") {
      return html`<strong>${words}</strong>`;
    }
    return this.guess === answer
      ? html`<strong class="good"><span aria-hidden="true">✓</span> As you predicted.</strong> ${words}`
      : html`<strong class="caution"><span aria-hidden="true">✗</span> Not so.</strong> ${words}`;
  }

  private answer(outcome: Outcome): TemplateResult {
    const { first, second, explanation } = this.prediction;
    const lowest = Math.min(0, ...outcome.values);
    const span = Math.max(0, ...outcome.values) - lowest;
    const rows = outcome.values.map((value, index) => {
      // The bars share their zero, and a negative one runs left from it.
      const bar = {
        width: `${(100 * Math.abs(value)) / span}%`,
        "margin-left": `${(100 * (Math.min(0, value) - lowest)) / span}%`,
      };
      return html`<span>${(index === 0 ? first : second).label}</span>
        <span class="bar" style=${inlineStyle(bar)}></span>
        <strong>${this.display.quantity(value, outcome.isInformation)}</strong>`;
    });
    return html`<p>${this.judgement(outcome)}</p>
      <div class="values small">${rows}</div>
      <gap-prose .html=${explanation} .scenario=${this.scenario}></gap-prose>`;
  }

  protected override render(): TemplateResult {
    const { question, options } = this.prediction;
    const outcome = this.guess && this.outcome.value;
    return html`<h3 class="small">Predict</h3>
      <gap-prose id="question" .html=${question} .scenario=${this.scenario}></gap-prose>
      <div class="options row" role="group" aria-labelledby="question">
        ${comparisons.map((each) => this.option(each, options[each]))}${this.option("skipped", "Just show me")}
      </div>
      <div role="status">${outcome ? this.answer(outcome) : nothing}</div>
      ${errorNote(this.outcome.error)}`;
  }
}
