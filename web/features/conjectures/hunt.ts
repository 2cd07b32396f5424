import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import {
  type Assumptions,
  type FiniteScenario,
  type Refutation,
  type RefuteOptions,
  titleOf,
  type WorkOptions,
} from "#package";
import { htmlLabel } from "../../base/charts/chart.ts";
import { engine } from "../../base/engine/client.ts";
import { DocumentElement } from "../../base/fields/field.ts";
import { checkbox, labelledMenu, type Options } from "../../base/ui/choices.ts";
import { Computation } from "../../base/ui/computation.ts";
import { errorNote } from "../../base/ui/status.ts";
import { changeHunt, savedBench, setAssumption, withTypedKept } from "./bench.ts";
import { huntAnswer, sizeOf } from "./hunt-answer.ts";
import { type Finding, judgeClaim, readClaim, sideTexts } from "./reading.ts";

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

/** What a hunt asks, without how hard it tries. */
interface Question extends Pick<RefuteOptions, "assume" | "given" | "givenClaim"> {
  claim: string;
}

interface Order {
  question: Question;
  seed: string;
  cases: string;
}

interface Outcome {
  found: Refutation;
  /** The claim on the tightest case, if there is one. */
  onTightest?: Finding;
}

function currentQuestion(): Question {
  const { claim, from, fromClaim, hunt } = savedBench.value;
  const given = hunt.keepsGiven && from ? { given: from, givenClaim: fromClaim } : {};
  return { claim, assume: hunt.assumptions, ...given };
}

/**
 * The hunt for a counterexample to the workbench's claim. It puts what it finds in the document,
 * and raises `gap-found`.
 */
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

  /** Whether the claim fails on the document's scenario, which the hunt may never reach. */
  @property({ type: Boolean }) failsOnExample = false;

  @state() private order?: Order;

  private readonly hunting = new Computation(
    this,
    () => [this.order] as const,
    async ([order], options) => order && this.hunt(order, options),
  );

  protected override sources(): EventTarget[] {
    return [...super.sources(), savedBench];
  }

  start(): void {
    // A claim that is worth a hunt is worth finding again.
    savedBench.update(withTypedKept);
    const { seed, cases } = savedBench.value.hunt;
    this.order = { question: currentQuestion(), seed, cases };
  }

  private async hunt({ question, seed, cases }: Order, work: WorkOptions): Promise<Outcome> {
    const { claim, ...limits } = question;
    const options = { ...limits, seed, cases, answersOnCancel: true, ...work };
    const found = await engine.refute(claim, options);
    if (found.counterexample && !work.signal?.aborted) {
      this.open(found.counterexample);
    }
    if (!found.tightest) {
      return { found };
    }
    return { found, onTightest: await judgeClaim(await readClaim(claim), found.tightest, {}) };
  }

  private open(scenario: FiniteScenario): void {
    this.document.replace(scenario);
    this.emit("gap-found");
  }

  // An answer must not outlive its question.
  protected override willUpdate(): void {
    if (JSON.stringify(this.order?.question) !== JSON.stringify(currentQuestion())) {
      this.order = undefined;
    }
  }

  /** The way to the scenario that the hunt ended on. */
  private offer({ found: { counterexample, tightest }, onTightest }: Outcome): unknown {
    if (counterexample) {
      return this.document.scenario === counterexample
        ? "It is now the example, open in the editor below. Undo brings back the last one."
        : html`<button @click=${() => this.open(counterexample)}>Open the counterexample</button>`;
    }
    if (!tightest || !onTightest) {
      return nothing;
    }
    const [left, right] = sideTexts(onTightest, this.display);
    return html`The tightest case has ${sizeOf(tightest)}, and its sides are ${left} and ${right}.
      <button @click=${() => this.open(tightest)}>Open the tightest</button>`;
  }

  private answer(): unknown {
    const { value: outcome, error, isRunning, wasCancelled } = this.hunting;
    if (!this.order || isRunning) {
      return nothing;
    }
    if (wasCancelled) {
      return html`<p><strong>Cancelled</strong> before any case was tried.</p>`;
    }
    if (error || !outcome) {
      return errorNote(error);
    }
    const { tone, headline, summary, details } = huntAnswer(outcome.found, this.failsOnExample);
    const mark = tone === "bad" ? html`<span aria-hidden="true">✗</span> ` : nothing;
    return html`<p><strong class=${tone}>${mark}${headline}</strong>${summary}</p>
      <p class="small">${details.join(" ")} ${this.offer(outcome)}</p>`;
  }

  private choices(): TemplateResult {
    const { from, hunt } = savedBench.value;
    const boxes = Object.entries(assumptionLabels).map(([name, label]) =>
      checkbox(htmlLabel(label), hunt.assumptions[name] ?? false, (isOn) =>
        setAssumption(name, isOn),
      ),
    );
    const keep = (keepsGiven: boolean) => changeHunt({ keepsGiven });
    return html`<fieldset>
      <legend>Hunt among the finite examples in which</legend>
      <div class="assumptions">${boxes}</div>
      ${from ? checkbox(`The hypotheses of “${titleOf(from)}” are met`, hunt.keepsGiven, keep) : nothing}
    </fieldset>`;
  }

  private settings(): TemplateResult {
    const { seed, cases } = savedBench.value.hunt;
    const setSeed = ({ target }: Event) => changeHunt({ seed: (target as HTMLInputElement).value });
    return html`<div class="row">
      ${labelledMenu("Cases", efforts, cases, (chosen) => changeHunt({ cases: chosen }))}
      <label class="row">Seed <input class="seed" inputmode="numeric" .value=${seed} @input=${setSeed} /></label>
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
