import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import type { FocusContest, Landscape } from "#wasm/figures/index.ts";
import type { Scenario, Typed } from "#wasm/index.ts";
import { labelledMenu } from "../../editor/choices.ts";
import { engine } from "../../engine/client.ts";
import { htmlLabel } from "../../kit/chart.ts";
import { Computation } from "../../kit/computation.ts";
import { drag, type Place } from "../../kit/drag.ts";
import { GapElement } from "../../kit/element.ts";
import { errorNote } from "../../kit/status.ts";
import type { ScenarioDocument } from "../../scenario/document.ts";
import { reading } from "../../scenario/masses.ts";
import "./bound-control.ts";
import { frontier } from "./frontier.ts";
import { boundSymbol, type Problem, regimeOf, type Scene, sideOf, standingOf } from "./problems.ts";
import { nudged, tidied, withMass } from "./rival.ts";
import { SimplexFrame, simplexDrawing } from "./simplex-drawing.ts";
import { drawing, plain, shortened } from "./text.ts";

export interface Match extends FocusContest {
  problem: Problem;
  landscape: Landscape;
}

/** A bound that the reader set. It lapses once the scenario is edited from outside the figure. */
interface OwnBound {
  problem: Problem;
  value: number;
  scenario?: Scenario;
  isAdopted?: boolean;
}

/** One of the slides' problems, with a rival to move and a bound to set. */
@customElement("gap-contest")
export class ContestView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      svg { width: 100%; }
      .board { position: relative; touch-action: pan-y; user-select: none; }
      .handle {
        position: absolute; width: 30px; height: 30px; margin: -15px; border-radius: 50%;
        border: 1px solid var(--term-0); cursor: grab; touch-action: none;
      }
      .mass { flex: 1; min-width: 6em; }
      p { margin: 0.2em 0 0; }
    `,
  ];

  @property({ attribute: false }) match!: Match;
  @property({ attribute: false }) document?: ScenarioDocument;
  @property({ type: Number }) width = 480;

  @state() private own?: OwnBound;
  @state() private cell = 0;

  private readonly bounded = new Computation(
    this,
    () => (this.own ? ([this.match.contest, this.own] as const) : undefined),
    async ([contest, own]) => {
      const landscape = await engine.landscapeOf({ ...contest, bound: own.value });
      this.adoptTemperature(own, landscape);
      return landscape;
    },
  );

  protected override sources(): (EventTarget | undefined)[] {
    return [this.document];
  }

  private get side() {
    return sideOf(this.match.problem);
  }

  /** As the reader has just left it, so that the handle never lags behind the pointer. */
  private get rival(): number[] {
    const { rival } = this.match.contest;
    const typed = this.document?.error ? undefined : this.document?.get(this.side.rivalPath);
    const masses = Array.isArray(typed) ? typed.map((mass: Typed) => reading(mass)) : [];
    return masses.length === rival.length && masses.every(Number.isFinite) ? masses : rival;
  }

  protected override willUpdate(): void {
    if (
      this.own &&
      (this.own.problem !== this.match.problem || this.own.scenario !== this.document?.scenario)
    ) {
      this.own = undefined;
      this.bounded.value = undefined;
    }
  }

  private setBound({ detail: value }: CustomEvent<number>): void {
    this.own = { problem: this.match.problem, value, scenario: this.document?.scenario };
  }

  /** Gives the scenario the λ or β that meets the bound, so that the checked statement follows. */
  private adoptTemperature(own: OwnBound, { optimum }: Landscape): void {
    if (own !== this.own || own.isAdopted) {
      return;
    }
    own.isAdopted = true;
    if (optimum.temperature >= 1e-12 && optimum.temperature <= 1e12) {
      this.edit(this.side.temperaturePath, Number(optimum.temperature.toPrecision(6)));
    }
  }

  private edit(path: string, value: unknown): void {
    this.document?.set(path, value, path);
    if (this.own) {
      this.own.scenario = this.document?.scenario;
    }
  }

  private moveRival(masses: number[]): void {
    this.edit(this.side.rivalPath, masses);
  }

  private readonly settle = () => this.document?.endGesture();

  private grab(event: PointerEvent, frame: SimplexFrame, height: number): void {
    const board = event.currentTarget as HTMLElement;
    const massesAt = ({ x, y }: Place) => frame.massesAt([x * frame.width, y * height]);
    const { left, top, width: across, height: down } = board.getBoundingClientRect();
    const start = massesAt({ x: (event.clientX - left) / across, y: (event.clientY - top) / down });
    if (this.document && start.every((mass) => mass > -0.08)) {
      board.querySelector<HTMLElement>(".handle")?.focus({ preventScroll: true });
      drag(event, board, (place) => this.moveRival(tidied(massesAt(place))), this.settle);
    }
  }

  private press(event: KeyboardEvent): void {
    const masses = nudged(this.rival, event);
    if (masses) {
      event.preventDefault();
      this.moveRival(masses);
    }
  }

  private simplex(scene: Scene): TemplateResult {
    const { rival, width } = this;
    const frame = new SimplexFrame(width);
    const block = simplexDrawing(frame, scene, rival);
    const [x, y] = frame.pointOf(rival);
    const masses = scene.cells
      .map((cell, index) => `${cell} ${this.display.number(rival[index])}`)
      .join(", ");
    const handle = html`<div
      class="handle screen-only" role="slider" tabindex="0" aria-label="The rival. Arrow keys move it"
      aria-valuemin="0" aria-valuemax="1" aria-valuenow=${rival[2] ?? 0}
      aria-valuetext="${masses}. ${plain(standingOf(scene))}"
      style=${styleMap({ left: `${(100 * x) / width}%`, top: `${(100 * y) / block.height}%` })}
      @keydown=${this.press} @blur=${this.settle}
    ></div>`;
    const description = `The triangle of all measures on three ${this.side.cells}. ${scene.problem.goal}. ${standingOf(scene)}`;
    return html`<div class="board" @pointerdown=${(event: PointerEvent) => this.grab(event, frame, block.height)}>
      ${drawing(block, width, description)}${this.document ? handle : nothing}
    </div>`;
  }

  /** Without a triangle to drag in, the rival moves one cell at a time. */
  private massControl({ cells }: Scene): unknown {
    if (!this.document || cells.length < 2) {
      return nothing;
    }
    const cell = this.cell < cells.length ? this.cell : 0;
    const options = cells.map((name, index) => [String(index), shortened(name, 160)] as const);
    const slide = ({ target }: Event) =>
      this.moveRival(withMass(this.rival, cell, (target as HTMLInputElement).valueAsNumber));
    return html`<div class="row small screen-only">
      ${labelledMenu("The rival's mass on", options, String(cell), (index) => {
        this.cell = Number(index);
      })}
      <input class="mass" type="range" aria-label="The rival's mass on ${cells[cell]}" min="0" max="1" step="0.01"
        .value=${live(String(this.rival[cell]))} @input=${slide} @change=${this.settle} />
    </div>`;
  }

  private boundControl({ problem, landscape }: Scene): unknown {
    if (!this.document || problem.constraint === "none") {
      return nothing;
    }
    const { lowestBound, highestBound } = landscape.optimum;
    return html`<gap-bound-control class="screen-only" .symbol=${boundSymbol(problem)}
      .isInformation=${problem.constraint === "divergence"} .value=${this.own?.value ?? landscape.bound}
      .ends=${[lowestBound, highestBound]} @bound=${this.setBound} @settled=${this.settle}></gap-bound-control>`;
  }

  protected override render(): TemplateResult {
    const { problem, cells, contest } = this.match;
    const landscape = (this.own && this.bounded.value) || this.match.landscape;
    const scene = {
      problem,
      cells,
      landscape,
      temperature: contest.temperature,
      display: this.display,
    };
    const isAtEnd = this.own !== undefined && landscape.optimum.regime !== "tilted";
    const kept = ` The statement keeps ${this.side.temperature} = ${this.display.number(contest.temperature)}.`;
    const regime = regimeOf(scene) + (isAtEnd ? kept : "");
    return html`${cells.length === 3 ? this.simplex(scene) : [frontier(scene, this.width), this.massControl(scene)]}
      ${this.boundControl(scene)}
      ${regime ? html`<p class=${landscape.optimum.regime === "tilted" ? "small" : "notice"}>${htmlLabel(regime)}</p>` : nothing}
      ${errorNote(this.own && this.bounded.error)}`;
  }
}
