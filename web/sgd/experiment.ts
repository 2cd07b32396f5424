import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { labelledMenu } from "../editor/choices.ts";
import { engine } from "../engine/client.ts";
import { Computation } from "../kit/computation.ts";
import { GapElement } from "../kit/element.ts";
import "../kit/plot.ts";
import { errorNote, progressOf } from "../kit/status.ts";
import { type Chart, cloud, gen } from "./charts.ts";
import type { Section, Settings } from "./sections.ts";

const charts = { cloud, gen };
const steps = 40;
const runs = 8000;
const millisecondsPerStep = 160;

const defaults: Settings = {
  method: "langevin",
  data: "gaussian",
  n: 4,
  rate: 0.25,
  lambda: 1,
  batch: 1,
  start: 1.5,
  seed: 1,
};

interface Range {
  label: string;
  min: number;
  max: number;
  step: number;
}

const ranges = {
  rate: { label: "Step size η", min: 0.05, max: 0.9, step: 0.01 },
  lambda: { label: "Temperature λ", min: 0.1, max: 2, step: 0.1 },
  batch: { label: "Batch size B", min: 1, max: 16, step: 1 },
  n: { label: "Sample size n", min: 2, max: 40, step: 1 },
  seed: { label: "Seed", min: 1, max: 50, step: 1 },
};

const menus = {
  method: { label: "Method", options: Object.entries({ langevin: "Langevin", sgd: "SGD" }) },
  data: { label: "Data", options: Object.entries({ gaussian: "Gaussian", signs: "±1" }) },
};

function slider({ label, min, max, step }: Range, value: number, set: (value: number) => void) {
  return html`<div class="slider">
    <span aria-hidden="true">${label}: <strong>${value}</strong></span>
    <input
      type="range" aria-label=${label} min=${min} max=${max} step=${step} .value=${live(String(value))}
      @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
    />
  </div>`;
}

/** Many seeded runs of the dynamics, with a few controls and a way to step through time. */
@customElement("gap-descent")
export class Experiment extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .stage { display: flex; flex-wrap: wrap; gap: 1em 2em; margin: 0.8em 0; }
      gap-plot { flex: 1 1 20em; min-width: 0; max-width: 42em; }
      .controls { flex: 0 1 14em; gap: 0.4em; }
      .slider { font-size: 0.92em; }
      input { display: block; width: 100%; }
      @media (max-width: 640px) { .controls { flex-grow: 1; } }
    `,
  ];

  @property({ attribute: false }) section!: Section;

  @state() private settings = defaults;
  @state() private step = steps;
  @state() private timer?: ReturnType<typeof setInterval>;

  private readonly running = new Computation(
    this,
    () => [this.settings] as const,
    ([settings], options) => engine.runDescent({ ...settings, steps, runs }, options),
  );

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) {
      return;
    }
    this.settings = { ...defaults, ...this.section.settings };
    // The answer to a prediction unfolds before the reader's eyes.
    if (this.section.question && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.play();
    }
  }

  private play(): void {
    this.step %= steps;
    this.timer = setInterval(() => {
      this.step += this.running.value ? 1 : 0;
      if (this.step === steps) {
        this.pause();
      }
    }, millisecondsPerStep);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private control(name: Section["controls"][number]): unknown {
    const set = (value: string | number) => {
      this.settings = { ...this.settings, [name]: value };
    };
    if (name === "method" || name === "data") {
      return labelledMenu(menus[name].label, menus[name].options, this.settings[name], set);
    }
    const unused = this.settings.method === "sgd" ? "lambda" : "batch";
    return name === unused ? nothing : slider(ranges[name], this.settings[name], set);
  }

  private clock(): TemplateResult {
    const goTo = (step: number) => {
      this.pause();
      this.step = step;
    };
    const isPlaying = this.timer !== undefined;
    return html`${slider({ label: "Steps taken", min: 0, max: steps, step: 1 }, this.step, goTo)}
      <div class="row">
        <button @click=${isPlaying ? this.pause : this.play}>${isPlaying ? "Pause" : "Play"}</button>
        <span class="small muted">${runs} runs, seed ${this.settings.seed}</span>
      </div>`;
  }

  private plot(chart: Chart): TemplateResult {
    const { value: record, basis, isStale } = this.running;
    const frame = record?.frames[this.step];
    if (!record || !basis || !frame) {
      return html`<gap-plot .heading=${chart.heading}></gap-plot>`;
    }
    const moment = { settings: basis[0], record, step: this.step, frame };
    return html`<gap-plot
      class=${isStale ? "stale" : ""} .heading=${chart.heading} .caption=${chart.caption(moment)}
      .draw=${(width: number) => chart.draw(moment, width)} .table=${() => chart.table(moment)}
    ></gap-plot>`;
  }

  protected override render(): TemplateResult {
    const { figures, controls } = this.section;
    return html`<div class="stage">
      ${figures.map((name) => this.plot(charts[name]))}
      <div class="controls stack screen-only">
        ${controls.map((name) => this.control(name))}${this.clock()}
        ${progressOf(this.running)}${errorNote(this.running.error)}
      </div>
    </div>`;
  }
}
