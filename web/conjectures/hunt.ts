import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  type Assumptions,
  defaultAssumptions,
  type FiniteScenario,
  type Refutation,
  type RefuteOptions,
  titleOf,
  type WorkOptions,
} from "#wasm/index.ts";
import { counted } from "#wasm/words.ts";
import { checkbox, labelledMenu, type Options } from "../editor/choices.ts";
import { DocumentElement } from "../editor/field.ts";
import { engine } from "../engine/client.ts";
import { htmlLabel } from "../kit/chart.ts";
import { Computation } from "../kit/computation.ts";
import { errorNote } from "../kit/status.ts";

const assumptionLabels: Record<keyof Assumptions, string> = {
  iid: "The data are i.i.d.",
  unitLoss: "The loss is in [0, 1]",
  gibbs: "The algorithm is Gibbs",
  orderBlind: "The algorithm is order-blind",
  fullSupport: "Full support: no mass is 0",
  probabilityQ: "Q is a probability measure",
  fixedReferences: "Q and P_{S} are fixed",
};

const efforts: Options = [
  ["50000", "50,000"],
  ["500000", "500,000"],
  ["5000000", "5,000,000"],
];

interface Order {
  claim: string;
  options: RefuteOptions;
}

function sizeOf({ loss, n }: FiniteScenario): string {
  return `${counted(loss.length, "point")}, ${counted(loss[0]?.length ?? 0, "model")} and n\u00a0=\u00a0${n}`;
}

/** The hunt for a counterexample. It puts what it finds in the document, and raises `gap-found`. */
@customElement("gap-hunt")
export class Hunt extends DocumentElement {
  static override styles = [
    DocumentElement.styles,
    css`
      .card { gap: 0.5em; }
      legend { padding: 0; font-weight: 600; }
      .assumptions { display: grid; grid-template-columns: repeat(auto-fit, minmax(11em, 1fr)); gap: 0 0.8em; }
      .seed { width: 3.5em; }
      progress { flex: 1; }
      p { margin: 0 0 0.3em; }
    `,
  ];

  @property() claim = "";
  /** The result or bound from which the claim came, whose hypotheses can be kept. */
  @property() given = "";
  @property({ type: Number }) givenClaim = 0;

  @state() private assumptions: Assumptions = { ...defaultAssumptions };
  @state() private keepsGiven = true;
  @state() private seed = "1";
  @state() private cases = "50000";
  @state() private order?: Order;

  private readonly hunting = new Computation(
    this,
    () => [this.order] as const,
    ([order], options) => this.hunt(order, options),
  );

  start(): void {
    const { assumptions: assume, seed, cases } = this;
    const given =
      this.keepsGiven && this.given ? { given: this.given, givenClaim: this.givenClaim } : {};
    this.order = { claim: this.claim, options: { assume, seed, cases, ...given } };
  }

  private async hunt(order: Order | undefined, work: WorkOptions): Promise<Refutation | undefined> {
    const found = order && (await engine.refute(order.claim, { ...order.options, ...work }));
    work.signal?.throwIfAborted();
    if (found?.counterexample) {
      this.open(found.counterexample);
    }
    return found;
  }

  private open(scenario: FiniteScenario): void {
    this.document.replace(scenario);
    this.emit("gap-found");
  }

  // An answer must not outlive its question.
  protected override willUpdate(changed: PropertyValues): void {
    if (
      ["claim", "given", "givenClaim", "assumptions", "keepsGiven"].some((name) =>
        changed.has(name),
      )
    ) {
      this.order = undefined;
    }
  }

  private tightestCase({ tightest, decided, lhs, rhs }: Refutation): TemplateResult {
    if (!tightest) {
      return html`<p class="small">In none of them were the assumptions met and both sides defined. The hunt covers finite examples only.</p>`;
    }
    return html`<p class="small">
      The assumptions were met and both sides defined in ${decided.toLocaleString("en")} of them. The tightest has
      ${sizeOf(tightest)}, and its sides are ${this.display.number(lhs)} and ${this.display.number(rhs)}.
      <button @click=${() => this.open(tightest)}>Open the tightest</button>
    </p>`;
  }

  private answer(): unknown {
    const { value: found, error, isRunning, wasCancelled } = this.hunting;
    if (!this.order || isRunning) {
      return nothing;
    }
    if (wasCancelled) {
      return html`<p>Cancelled.</p>`;
    }
    if (error || !found) {
      return errorNote(error);
    }
    const { counterexample, cases } = found;
    if (!counterexample) {
      return html`<p><strong>No counterexample</strong> in ${counted(cases, "case")}. This is not a proof.</p>
        ${this.tightestCase(found)}`;
    }
    const where =
      this.document.scenario === counterexample
        ? "It is now the example, open in the editor below. Undo brings back the last one."
        : html`<button @click=${() => this.open(counterexample)}>Open it again</button>`;
    return html`<p><strong class="bad"><span aria-hidden="true">✗</span> Refuted</strong>, with ${sizeOf(counterexample)}.</p>
      <p class="small">Found within ${counted(cases, "case")}, shrunk, and checked again. ${where}</p>`;
  }

  private choices(): TemplateResult {
    const boxes = Object.entries(assumptionLabels).map(([name, label]) =>
      checkbox(htmlLabel(label), this.assumptions[name as keyof Assumptions], (isOn) => {
        this.assumptions = { ...this.assumptions, [name]: isOn };
      }),
    );
    const keep = (isOn: boolean) => {
      this.keepsGiven = isOn;
    };
    return html`<fieldset>
      <legend>Hunt among the examples in which</legend>
      <div class="assumptions">${boxes}</div>
      ${this.given ? checkbox(`The hypotheses of “${titleOf(this.given)}” are met`, this.keepsGiven, keep) : nothing}
    </fieldset>`;
  }

  private settings(): TemplateResult {
    const setSeed = ({ target }: Event) => {
      this.seed = (target as HTMLInputElement).value;
    };
    const setCases = (cases: string) => {
      this.cases = cases;
    };
    return html`<div class="row">
      ${labelledMenu("Cases", efforts, this.cases, setCases)}
      <label class="row">Seed <input class="seed" inputmode="numeric" .value=${this.seed} @input=${setSeed} /></label>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { hunting } = this;
    const isHunting = this.order !== undefined && hunting.isRunning;
    // One button for both, so that the focus stays on it.
    const act = () => (isHunting ? hunting.cancel() : this.start());
    return html`<div class="card stack">
      ${this.choices()}
      <div class="row small">
        <button class="primary" @click=${act}>${isHunting ? "Cancel" : "Hunt for a counterexample"}</button>
        ${isHunting ? html`<progress aria-label="Progress of the hunt" .value=${hunting.progress ?? 0}></progress>` : this.settings()}
      </div>
      <div role="status">${this.answer()}</div>
    </div>`;
  }
}
