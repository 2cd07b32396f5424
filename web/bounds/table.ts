import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import {
  type BoundResult,
  type Hypothesis,
  type Scenario,
  titleOf,
  toNumber,
  type WorkOptions,
} from "#wasm/index.ts";
import { engine } from "../engine/client.ts";
import { Computation } from "../kit/computation.ts";
import { formatNumber } from "../kit/display.ts";
import { GapElement } from "../kit/element.ts";
import { progressOf, verdictBadge } from "../kit/status.ts";
import { tex } from "../kit/tex.ts";
import { boundColour, boundCredits, boundIdeas } from "./subjects.ts";

async function checkAndTypeset(scenario: Scenario, options: WorkOptions) {
  const { gen, bounds } = await engine.checkBounds(scenario, options);
  const shown = bounds.filter(
    ({ id }) => scenario.space === "gaussian" || !id.startsWith("gaussian"),
  );
  return { gen, bounds: shown, formulas: await engine.typeset(shown.map(({ claim }) => claim)) };
}

function hypothesisItem({ met, text, witness }: Hypothesis): TemplateResult {
  return html`<li>
    <span class=${met ? "good" : "bad"} role="img" aria-label=${met ? "met" : "not met"}>${met ? "✓" : "✗"}</span>
    ${text}${met ? nothing : html`<span class="bad">, but ${witness}</span>`}
  </li>`;
}

/** Each bound on one scenario: its statement, its value beside gen, and its hypotheses. */
@customElement("gap-bounds-table")
export class BoundsTable extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      h2 { margin: 0; font-size: 1em; line-height: 1.3; }
      p { margin: 0.3em 0; }
      ul { margin: 0.3em 0; padding: 0; list-style: none; }
      .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 0.7em; }
      .card { border-top-width: 4px; }
      .idea { min-height: 3lh; }
      @media (max-width: 640px) { .idea { min-height: 0; } }
      .formula { display: flex; align-items: center; min-height: 3.6em; }
    `,
  ];

  @property({ attribute: false }) scenario!: Scenario;

  private readonly checking = new Computation(
    this,
    () => [this.scenario] as const,
    ([scenario], options) => checkAndTypeset(scenario, options),
  );

  private finding({
    claim,
    verdict,
    regardless,
    lhs,
    rhs,
    tolerance,
    reason,
  }: BoundResult): string {
    if (reason) {
      return `Here ${reason}.`;
    }
    const value = this.display.number(rhs);
    if (verdict === "not-applicable") {
      return `It would be ${value}${regardless === "fails" ? ", which gen exceeds" : ""}.`;
    }
    const ratio = toNumber(rhs) / toNumber(lhs);
    const isTelling = Number.isFinite(ratio) && toNumber(lhs) > tolerance;
    return isTelling
      ? `It is ${value}, or ${formatNumber(ratio, 3)}\u00a0×\u00a0${claim.startsWith("abs") ? "|gen|" : "gen"}.`
      : `It is ${value}.`;
  }

  private card(bound: BoundResult, formula = ""): TemplateResult {
    const title = titleOf(bound.id);
    return html`<section class="card" style=${styleMap({ borderTopColor: boundColour(bound.id) })}>
      <h2>${title}</h2>
      <div class="small muted">${boundCredits.get(bound.id)}</div>
      <div class="formula">${tex(formula, true)}</div>
      <p class="small muted idea">${boundIdeas.get(bound.id)}</p>
      <p>${verdictBadge(bound.verdict)}&ensp;${this.finding(bound)}</p>
      <ul class="small">${bound.hypotheses.map(hypothesisItem)}</ul>
      <a class="small screen-only" href="#/workbench?from=${bound.id}" aria-label="Try to tighten it: ${title}">Try to tighten it</a>
    </section>`;
  }

  protected override render(): unknown {
    const { value, error, isStale } = this.checking;
    if (error) {
      return html`<p class="notice"><strong>Not checked:</strong> ${error.message}.</p>`;
    }
    if (!value) {
      return progressOf(this.checking);
    }
    return html`<div class=${isStale ? "stale" : ""}>
        <p>
          On this example the exact value is <strong>gen = ${this.display.number(value.gen)}</strong>.
          <span class="small muted">Δ is the range of the loss, and information is in nats.</span>
        </p>
        <div class="cards">${value.bounds.map((bound, index) => this.card(bound, value.formulas[index]))}</div>
      </div>
      ${progressOf(this.checking)}`;
  }
}
