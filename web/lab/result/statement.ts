import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Assertion, AssertionOutline, ClaimOutline, Term, TermOutline } from "#package";
import { relationTex, toNumber } from "#package";
import { hasTemperature, isClaimInNats, termColour } from "../../base/text/terms.ts";
import { tex } from "../../base/text/tex.ts";
import { GapElement } from "../../base/ui/element.ts";
import { inlineStyle } from "../../base/ui/inline-style.ts";

const scaleTex = {
  "1": "",
  lambda: "\\lambda",
  beta: "\\beta",
  "1/lambda": "\\tfrac{1}{\\lambda}",
  "1/beta": "\\tfrac{1}{\\beta}",
  "2*sigma^2/(m*n)": "\\tfrac{2\\sigma^2}{mn}",
};

function bracket(shape: string): TemplateResult {
  return html`<span class="bracket">${shape}</span>`;
}

/** A statement with each term's value beneath it. Choosing a term raises `gap-term-chosen`. */
@customElement("gap-statement")
export class Statement extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { position: relative; }
      .claim { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.15em 0.2em; font-size: 1.08em; }
      .piece { display: flex; align-items: baseline; gap: 0.2em; max-width: 100%; white-space: nowrap; }
      .bracket { transform: scaleY(1.9); }
      button.term { display: grid; padding: 0.1em 0.15em 0; border-color: transparent; background: none; font: inherit; }
      button.term[aria-expanded="true"] { background: var(--wash); border-color: currentColor; }
      .coefficient { display: grid; text-align: center; }
      .size.size { border-top-color: transparent; }
      .value, .size { padding-inline: 0.15em; margin-top: 0.15em; border-top: 2px solid currentColor; font: max(12px, 0.72em) / 1.5 var(--sans); font-variant-numeric: tabular-nums; }
      .meaning {
        position: absolute; z-index: 4; top: 100%; left: 0; max-width: 46em; margin: 0; padding: 0.4em 0.7em;
        border-radius: var(--radius); background: var(--ink); color: var(--paper);
      }
      .meaning::first-letter { text-transform: uppercase; }
      @container (max-width: 30em) { .claim { font-size: 0.95em; } }
    `,
  ];

  @property({ attribute: false }) outline!: AssertionOutline;
  /** Without it, the statement has no numbers. */
  @property({ attribute: false }) checked?: Assertion;
  @property() chosen = "";

  @state() private explained?: TermOutline;

  private explain(term?: TermOutline): void {
    this.explained = term;
  }

  private termButton(claim: ClaimOutline, term: TermOutline, found?: Term): TemplateResult {
    // A pure number that is added to information, as df is, counts in nats.
    const hasUnit = term.isInformation || (term.scale === "1" && isClaimInNats(claim));
    const value = found ? this.display.quantity(found.unscaled, hasUnit) : "…";
    return html`<button
      class="term" style=${inlineStyle({ color: termColour(claim, term.name) })}
      aria-label="${term.words}: ${value}" aria-expanded=${this.chosen === term.name}
      @click=${() => this.emit("gap-term-chosen", term.name)}
      @pointerenter=${() => this.explain(term)} @focus=${() => this.explain(term)} @blur=${() => this.explain()}
    ><span>${tex(`{${term.symbol}}`)}</span><span class="value">${value}</span></button>`;
  }

  /** λ and β are losses per nat. In bits the number changes, so that the product does not. */
  private coefficient({ scale }: TermOutline, found?: Term): TemplateResult {
    const { display } = this;
    // A report has 0 for a coefficient that the space lacks, and the term is then undefined.
    const isLacking = !found || (found.coefficient === 0 && Number.isNaN(toNumber(found.value)));
    const perNat = isLacking ? Number.NaN : Math.abs(found.coefficient);
    const unitsInNat = display.convert(1, hasTemperature(scale));
    const size = scale.startsWith("1/") ? perNat * unitsInNat : perNat / unitsInNat;
    const remark = unitsInNat === 1 ? "" : " (for bits)";
    return html`<span class="coefficient">
      <span>${tex(scaleTex[scale])}</span>
      <span class="size muted">${found ? display.number(size) + remark : "…"}</span>
    </span>`;
  }

  /** A coefficient that all the terms share stands once, before a bracket. */
  private side(
    claim: ClaimOutline,
    terms: TermOutline[],
    found: Term[] | undefined,
    lead: string,
  ): unknown {
    const scale = terms[0]?.scale ?? "1";
    const isFactored =
      terms.length > 1 && scale !== "1" && terms.every((term) => term.scale === scale);
    if (terms.length === 0) {
      return tex(`${lead}0`);
    }
    return terms.map((term, index) => {
      const sign = term.sign < 0 ? "{-}" : "{+}";
      const coefficient = term.scale === "1" ? nothing : this.coefficient(term, found?.[index]);
      return html`<span class="piece">
        ${index === 0 && lead ? tex(lead) : nothing}
        ${index === 0 && isFactored ? [coefficient, bracket("(")] : nothing}
        ${index > 0 || term.sign < 0 ? tex(sign) : nothing}
        ${isFactored ? nothing : coefficient}${this.termButton(claim, term, found?.[index])}
        ${isFactored && index === terms.length - 1 ? bracket(")") : nothing}
      </span>`;
    });
  }

  /** The tooltip of the term under the pointer or the focus. */
  private meaning(): TemplateResult | typeof nothing {
    const term = this.explained;
    if (!term || term.name === this.chosen) {
      return nothing;
    }
    return html`<p class="meaning small screen-only" aria-hidden="true">${term.words}. Click to see what is behind it.</p>`;
  }

  protected override render(): TemplateResult {
    const { claims, conclusion } = this.outline;
    const lines = claims.map((claim, index) => {
      const found = this.checked?.claims[index];
      return html`<div class="claim">
        ${claims.length > 1 ? html`<span class="muted">(${"ab"[index]})</span>` : nothing}
        ${this.side(claim, claim.left, found?.leftTerms, "")}
        ${this.side(claim, claim.right, found?.terms, `{${relationTex[claim.relation]}}\\;`)}
      </div>`;
    });
    const dismiss = (event: KeyboardEvent) => event.key === "Escape" && this.explain();
    return html`<div @pointerleave=${() => this.explain()} @keydown=${dismiss}>
      ${lines}
      ${conclusion ? html`<div class="claim">${tex(`\\displaystyle ${conclusion.tex}`)}<span class="small muted">&ensp;${conclusion.text}</span></div>` : nothing}
      ${this.meaning()}
    </div>`;
  }
}
