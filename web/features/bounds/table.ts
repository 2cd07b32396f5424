import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import {
  type BoundReport,
  type BoundResult,
  type Scenario,
  titleOf,
  toNumber,
  type WorkOptions,
} from "#package";
import { engine } from "../../base/engine/client.ts";
import { tex } from "../../base/text/tex.ts";
import { Computation } from "../../base/ui/computation.ts";
import { formatNumber } from "../../base/ui/display.ts";
import { GapElement } from "../../base/ui/element.ts";
import { inlineStyle } from "../../base/ui/inline-style.ts";
import { progressOf, verdictBadge } from "../../base/ui/status.ts";
import { refusalNote } from "../../lab/estimates/refusal.ts";
import { pageSpaceOf } from "../../spaces/registry.ts";
import { amountText } from "../conjectures/amounts.ts";
import { type Word, wordsNamed } from "../conjectures/vocabulary.ts";
import "./attained.ts";
import { cardStyles, creditLine, hypothesisList } from "./cards.ts";
import { boundDescriptions } from "./descriptions.ts";
import { boundsToShow } from "./report.ts";

interface Card {
  bound: BoundResult;
  /** TeX. */
  formula: string;
  words: Word[];
}

async function cardOf(bound: BoundResult): Promise<Card> {
  const [[formula = ""], words] = await Promise.all([
    engine.typeset([bound.claim]),
    wordsNamed(bound.names),
  ]);
  return { bound, formula, words };
}

async function checkAndTypeset(scenario: Scenario, options: WorkOptions) {
  const report = await boundsToShow(scenario, options);
  const { unlistedBounds } = pageSpaceOf(scenario);
  const shown = report.bounds.filter(({ id }) => !unlistedBounds.includes(id));
  return { report, cards: await Promise.all(shown.map(cardOf)) };
}

/** Each bound on one scenario: its statement, its value beside gen, and its hypotheses. */
@customElement("gap-bounds-table")
export class BoundsTable extends GapElement {
  static override styles = [
    GapElement.styles,
    cardStyles,
    css`
      .ingredients { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; }
      gap-attained { margin-top: 0.9em; }
    `,
  ];

  @property({ attribute: false }) scenario!: Scenario;
  /** Only the site has the pages that the links lead to. */
  @property({ type: Boolean }) linked = false;

  private readonly checking = new Computation(
    this,
    () => [this.scenario] as const,
    ([scenario], options) => checkAndTypeset(scenario, options),
  );

  private valueInWords(report: BoundReport, bound: BoundResult): string {
    const { claim, verdict, regardless, reason } = bound;
    if (reason) {
      return `Here ${reason}.`;
    }
    const value = toNumber(bound.rhs);
    const shown = this.display.quantity(value, bound.bounded === "privacy");
    const symbol = bound.bounded === "gen" ? "gen" : "ε";
    if (verdict === "not-applicable") {
      return `It would be ${shown}${regardless === "fails" ? `, which ${symbol} exceeds` : ""}.`;
    }
    const isTwoSided = claim.startsWith("abs");
    const exact = toNumber(report.terms[bound.bounded]);
    const bounded = isTwoSided ? Math.abs(exact) : exact;
    return bounded > 0 && Number.isFinite(value / bounded)
      ? `It is ${shown}, or ${formatNumber(value / bounded, 3)}\u00a0×\u00a0${isTwoSided ? `|${symbol}|` : symbol}.`
      : `It is ${shown}.`;
  }

  /** The numbers that go into a bound, so that it can be checked by hand. */
  private ingredients(report: BoundReport, words: Word[]): TemplateResult {
    const items = words.map(({ name, symbol = name, kind }) => {
      const amount = toNumber(report.terms[name]);
      return html`<li>${tex(symbol)} = ${amountText(amount, kind, this.display)}</li>`;
    });
    return html`<ul class="ingredients small">${items}</ul>`;
  }

  private card(report: BoundReport, { bound, formula, words }: Card): TemplateResult {
    const title = titleOf(bound.id);
    const description = boundDescriptions[bound.id];
    const tighten = html`<a class="small screen-only" href="#/workbench?from=${bound.id}" aria-label="Try to tighten it: ${title}">Try to tighten it</a>`;
    return html`<section class="card" style=${inlineStyle({ "border-top-color": description?.stroke.colour ?? "" })}>
      <h2>${title}</h2>
      ${creditLine(description?.credit ?? "", this.linked)}
      <div class="formula">${tex(formula, true)}</div>
      <p class="small muted idea">${description?.idea}</p>
      <p>${verdictBadge(bound.verdict)}&ensp;${this.valueInWords(report, bound)}</p>
      ${bound.reason ? nothing : this.ingredients(report, words)}
      ${hypothesisList(bound.hypotheses)}
      ${this.linked ? tighten : nothing}
    </section>`;
  }

  protected override render(): unknown {
    const { value, error, isStale } = this.checking;
    if (error) {
      return refusalNote(error, this.scenario);
    }
    if (!value) {
      return progressOf(this.checking);
    }
    const { report, cards } = value;
    return html`<div class=${isStale ? "stale" : ""}>
        <p>
          On this example the exact value is <strong>gen&nbsp;=&nbsp;${this.display.number(toNumber(report.terms.gen))}</strong>.
          <span class="small muted">Δ is the range of the loss, and the formulas take information in nats.</span>
        </p>
        <div class="cards">${cards.map((card) => this.card(report, card))}</div>
        <gap-attained .scenario=${this.scenario} heading="Where the worst cases are attained"></gap-attained>
      </div>
      ${progressOf(this.checking)}`;
  }
}
