import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { engine } from "../../base/engine/client.ts";
import { labelledMenu } from "../../base/ui/choices.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import "../../base/charts/plot.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import { type Changes, keepInAddress } from "./address.ts";
import { type Chart, cloud, gen } from "./charts.ts";
import type { Section, Settings } from "./sections.ts";

const charts = { cloud, gen };
const steps = 40;
/** A variance from this many Gaussian draws has a standard error of √(2 / 8000), or 1.6%. */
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

const stepRange = { label: "Steps taken", min: 0, max: steps, step: 1 };

const menus = {
  method: { label: "Method", options: Object.entries({ langevin: "Langevin", sgd: "SGD" }) },
  data: { label: "Data", options: Object.entries({ gaussian: "Gaussian", signs: "±1" }) },
};

type Control = Section["controls"][number];

/** A number from the address, if its slider could have given it. */
function numberWithin({ min, max, step }: Range, text?: string): number | undefined {
  const value = Number(text || Number.NaN);
  return value >= min && value <= max && (step < 1 || Number.isInteger(value)) ? value : undefined;
}

function settingFrom(name: Control, text?: string): string | number | undefined {
  return name === "method" || name === "data"
    ? menus[name].options.find(([key]) => key === text)?.[0]
    : numberWithin(ranges[name], text);
}

/** `keep` is called only at the end of a drag, since browsers limit how often the address may change. */
function slider(
  { label, min, max, step }: Range,
  value: number,
  set: (value: number) => void,
  keep: (value: number) => void,
) {
  return html`<div class="slider">
    <span aria-hidden="true">${label}: <strong>${value}</strong></span>
    <input
      type="range" aria-label=${label} min=${min} max=${max} step=${step} .value=${live(String(value))}
      @input=${({ target }: Event) => set((target as HTMLInputElement).valueAsNumber)}
      @change=${({ target }: Event) => keep((target as HTMLInputElement).valueAsNumber)}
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
  @property({ type: Number }) number = 1;
  /** What the address held for this section when the page opened. */
  @property({ attribute: false }) changes: Changes = {};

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
    for (const name of this.section.controls) {
      this.settings = {
        ...this.settings,
        [name]: settingFrom(name, this.changes[name]) ?? this.settings[name],
      };
    }
    const sharedStep = numberWithin(stepRange, this.changes.step);
    this.step = sharedStep ?? steps;
    // After a prediction the run plays by itself, unless a link names a step.
    const prefersNoMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.section.question && sharedStep === undefined && !prefersNoMotion) {
      this.play();
    }
  }

  private play(): void {
    this.step %= steps;
    this.timer = setInterval(() => {
      this.step += this.running.value ? 1 : 0;
      if (this.step === steps) {
        this.stop();
      }
    }, millisecondsPerStep);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private stop(): void {
    this.pause();
    keepInAddress(this.number, "step", this.step);
  }

  private control(name: Control): unknown {
    const set = (value: string | number) => {
      this.settings = { ...this.settings, [name]: value };
    };
    const keep = (value: string | number) => keepInAddress(this.number, name, value);
    if (name === "method" || name === "data") {
      return labelledMenu(menus[name].label, menus[name].options, this.settings[name], (value) => {
        set(value);
        keep(value);
      });
    }
    const unused = this.settings.method === "sgd" ? "lambda" : "batch";
    return name === unused ? nothing : slider(ranges[name], this.settings[name], set, keep);
  }

  private playback(): TemplateResult {
    const goTo = (step: number) => {
      this.pause();
      this.step = step;
    };
    const isPlaying = this.timer !== undefined;
    return html`${slider(stepRange, this.step, goTo, () => this.stop())}
      <div class="row">
        <button @click=${isPlaying ? this.stop : this.play}>${isPlaying ? "Pause" : "Play"}</button>
        <span class="small muted">${runs} runs, seed ${this.settings.seed}</span>
      </div>`;
  }

  private plot(chart: Chart): TemplateResult {
    const { value: record, basis, isStale } = this.running;
    const frame = record?.frames[this.step];
    if (!record || !basis || !frame) {
      return html`<gap-plot .heading=${chart.heading}></gap-plot>`;
    }
    const snapshot = { settings: basis[0], record, step: this.step, frame };
    return html`<gap-plot
      class=${isStale ? "stale" : ""} .heading=${chart.heading} .caption=${chart.caption(snapshot)}
      .draw=${(width: number) => chart.draw(snapshot, width)} .table=${() => chart.table(snapshot)}
    ></gap-plot>`;
  }

  protected override render(): TemplateResult {
    const { figures, controls } = this.section;
    return html`<div class="stage">
      ${figures.map((name) => this.plot(charts[name]))}
      <div class="controls stack screen-only">
        ${controls.map((name) => this.control(name))}${this.playback()}
        ${progressOf(this.running)}${errorNote(this.running.error)}
      </div>
    </div>`;
  }
}
