import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { mostDrawnDatasets } from "#package";
import "../../../base/charts/plot.ts";
import "../../../base/text/prose.ts";
import { Computation } from "../../../base/ui/computation.ts";
import { GapElement } from "../../../base/ui/element.ts";
import { errorNote } from "../../../base/ui/status.ts";
import stepFile from "../../../content/opening/steps.md";
import {
  anotherButton,
  gapChart,
  gapChartStyles,
  gapTable,
  thousandButton,
} from "../draws/gap-chart.ts";
import { barChart, errorBars, inWords, partBars } from "./bars.ts";
import { fitPlot, fitTable } from "./fit-plot.ts";
import {
  firstState,
  highestDegree,
  type OpeningState,
  type Scene,
  sceneOf,
  stepCount,
} from "./model.ts";

interface Step {
  title: string;
  figure: string;
  explanation: string;
  next?: string;
  draws?: number;
}

const steps = stepFile.meta.steps as Step[];

function stepFigure({ state, drawn, gen, parts }: Scene, width: number): unknown {
  const errors = (rowHeight: number) => barChart(errorBars(drawn), width, 0.8, rowHeight);
  const figures = [
    () => errors(width < 420 ? 30 : 52),
    () => [errors(30), gapChart({ drawn, width, height: 180 })],
    () => gapChart({ drawn, gen, width, height: 230 }),
    () => barChart(partBars(gen ?? 0, parts), width, 0.5, 40),
  ];
  return figures[state.step - 1]?.();
}

/** The way in: a curve overfits, and four steps lead from its gap to gen. It sets `ready` once drawn. */
@customElement("gap-opening")
export class Opening extends GapElement {
  static override styles = [
    GapElement.styles,
    gapChartStyles,
    css`
      :host { container-type: inline-size; }
      .steps { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 0 4px; margin-bottom: 0.6em; }
      .steps button { padding: 0.35em 0.1em; border: 0; border-top: 3px solid var(--rule); border-radius: 0; background: none; color: var(--muted); text-align: left; }
      .steps button { display: flex; gap: 0.4em; }
      .steps .reached { border-color: var(--accent); }
      .steps [aria-current] { color: var(--ink); font-weight: 600; }
      .stage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.5em 2.4em; }
      .fit { min-height: 14.5em; }
      label { position: relative; display: block; margin-top: 0.3em; }
      label .row { justify-content: space-between; }
      input { width: 100%; }
      .ends { margin-top: -0.3em; }
      .buttons .primary { margin-left: auto; }
      @container (min-width: 46em) {
        .stage { grid-template: auto auto 1fr / minmax(0, 1.1fr) minmax(0, 1fr); min-height: 28em; }
        .data { grid-area: 1 / 1 / 4; }
        .fit { min-height: 24em; }
        .words { order: -1; }
        .buttons { align-self: start; }
      }
    `,
  ];

  @property({ attribute: false }) state: OpeningState = firstState;

  private readonly scene = new Computation(
    this,
    () => [this.state] as const,
    ([state], { signal }) => sceneOf(state, { signal }),
  );

  private change(changes: Partial<OpeningState>): void {
    this.state = { ...this.state, ...changes };
  }

  protected override updated(): void {
    if (this.scene.value && !this.hasAttribute("ready")) {
      this.setAttribute("ready", "");
    }
  }

  private stepButtons(): TemplateResult {
    const buttons = steps.map(({ title }, index) => {
      const step = index + 1;
      return html`<button
        class=${step <= this.state.step ? "reached" : ""} aria-current=${step === this.state.step ? "step" : nothing}
        @click=${() => this.change({ step })}
      ><span>${step}</span> ${title}</button>`;
    });
    return html`<div class="steps screen-only" role="group" aria-label="Steps">${buttons}</div>`;
  }

  private slider(): TemplateResult {
    const { degree } = this.state;
    const slide = ({ target }: Event) =>
      this.change({ degree: (target as HTMLInputElement).valueAsNumber });
    return html`<label class="screen-only">
      <span class="row"><strong>How flexible the curve is</strong> <span class="small muted">a polynomial of degree ${degree}</span></span>
      <input type="range" aria-label="How flexible the curve is" min="0" max=${highestDegree} .value=${live(String(degree))} @input=${slide} />
      <span class="ends row small muted"><span>a flat line</span><span>through every point</span></span>
    </label>`;
  }

  private buttons({ next, draws = 0 }: Step): TemplateResult {
    const { step, datasets } = this.state;
    const goOn = () =>
      this.change(
        next
          ? { step: step + 1, datasets: Math.min(mostDrawnDatasets, datasets + draws) }
          : firstState,
      );
    const setCount = (count: number) => this.change({ datasets: count });
    const showsDraws = step > 1 && step < stepCount;
    // One button leads on from every step, so that it keeps the keyboard's focus.
    return html`<div class="buttons row screen-only">
      ${showsDraws ? anotherButton(datasets, setCount) : nothing}
      ${step === 3 ? thousandButton(datasets, setCount) : nothing}
      <button class=${next ? "primary" : "quiet"} @click=${goOn}>${next ? `Next: ${next}` : "Start again"}</button>
      ${next ? nothing : html`<slot></slot>`}
    </div>`;
  }

  protected override render(): TemplateResult {
    const step = steps[this.state.step - 1] as Step;
    const { value: scene, error } = this.scene;
    const shownStep = steps[(scene?.state ?? this.state).step - 1];
    // While the next scene is computed, the last one need not be drawn again.
    const ofScene = (use: (scene: Scene, width: number) => unknown) =>
      guard([scene], () => scene && ((width: number) => use(scene, width)));
    return html`${this.stepButtons()}
      <div class="stage">
        <div class="data">
          <gap-plot
            class="fit" heading=${this.state.datasets > 1 ? `A curve fitted to dataset ${this.state.datasets}` : "A curve fitted to noisy points"}
            .draw=${ofScene(fitPlot)} .table=${ofScene(fitTable)}
          ></gap-plot>
          ${this.slider()}
        </div>
        <gap-plot
          .heading=${shownStep?.figure} .draw=${ofScene(stepFigure)}
          .table=${ofScene(({ drawn }) => gapTable(drawn))}
        ></gap-plot>
        <gap-prose class="words" aria-live="polite" .html=${step.explanation}></gap-prose>
        ${this.buttons(step)}
      </div>
      <p class="visually-hidden" role="status">${scene && scene.state.step < 3 ? inWords(errorBars(scene.drawn)) : nothing}</p>
      ${errorNote(error)}`;
  }
}
