import { numberOrNaN } from "../../../../base/scenario/typed-number.ts";
import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { FocusContest, Landscape, Typed } from "#package";
import { htmlLabel } from "../../../../base/charts/chart.ts";
import { engine } from "../../../../base/engine/client.ts";
import type { FigureChoices } from "../../../../base/figure/choices.ts";
import type { ScenarioDocument } from "../../../../base/scenario/document.ts";
import { labelledMenu } from "../../../../base/ui/choices.ts";
import { Computation } from "../../../../base/ui/computation.ts";
import { drag, type PointerPosition } from "../../../../base/ui/drag.ts";
import { GapElement } from "../../../../base/ui/element.ts";
import { inlineStyle } from "../../../../base/ui/inline-style.ts";
import { errorNote } from "../../../../base/ui/status.ts";
import "./bound-control.ts";
import { drawing, plain, shortened } from "../../../../base/charts/text.ts";
import { frontier } from "./frontier.ts";
import { boundSymbol, type Problem, regimeOf, type Scene, sideOf, standingOf } from "./problems.ts";
import { nudged, tidied, withMass } from "./rival.ts";
import { SimplexFrame, simplexDrawing } from "./simplex-drawing.ts";

export interface Match extends FocusContest {
  problem: Problem;
  landscape: Landscape;
}

/** One of the slides' problems, with a rival to move and a bound to set. */
@customElement("gap-contest")
export class ContestView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      svg { width: 100%; }
      .board { position: relative; touch-action: pan-y pinch-zoom; -webkit-user-select: none; user-select: none; }
      .handle {
        position: absolute; width: 30px; height: 30px; margin: -15px; border-radius: 50%;
        border: 1px solid var(--term-0); cursor: grab;
      }
      .mass { flex: 1; min-width: 6em; }
      p { margin: 0.2em 0 0; }
    `,
  ];

  @property({ attribute: false }) match!: Match;
  @property({ attribute: false }) choices!: FigureChoices;
  @property({ attribute: false }) document?: ScenarioDocument;
  @property({ type: Number }) width = 480;

  /** A bound that has just been set here, and whose λ or β the scenario is still to be given. */
  private unmetBound?: number;

  /** The rival as a slide began, so that sliding a mass to 1 and back restores the others. */
  private startMasses?: number[];

  private readonly bounded = new Computation(
    this,
    () => {
      const { bound } = this.choices;
      return bound === undefined ? undefined : ([this.match.contest, bound] as const);
    },
    async ([contest, bound]) => {
      const landscape = await engine.landscapeOf({ ...contest, bound });
      this.adoptTemperature(bound, landscape);
      return landscape;
    },
  );

  protected override sources(): (EventTarget | undefined)[] {
    return [this.document, this.choices];
  }

  private get side() {
    return sideOf(this.match.problem);
  }

  /** As the reader has just left it, so that the handle never lags behind the pointer. */
  private get rival(): number[] {
    const { rival } = this.match.contest;
    const typed = this.document?.error ? undefined : this.document?.get(this.side.rivalPath);
    const masses = Array.isArray(typed) ? typed.map((mass: Typed) => numberOrNaN(mass)) : [];
    return masses.length === rival.length && masses.every(Number.isFinite) ? masses : rival;
  }

  protected override willUpdate(): void {
    if (this.choices.bound === undefined) {
      this.bounded.value = undefined;
    }
  }

  private setBound({ detail: bound }: CustomEvent<number>): void {
    this.unmetBound = bound;
    this.choices.set("bound", String(bound));
    this.bounded.restart();
  }

  /** Gives the scenario the λ or β that meets the bound, so that the checked statement follows. */
  private adoptTemperature(bound: number, { optimum }: Landscape): void {
    if (bound !== this.unmetBound || bound !== this.choices.bound) {
      return;
    }
    this.unmetBound = undefined;
    if (optimum.temperature >= 1e-12 && optimum.temperature <= 1e12) {
      this.edit(this.side.temperaturePath, Number(optimum.temperature.toPrecision(6)));
    }
  }

  /** An edit from inside the figure keeps the bound, which any other edit ends. */
  private edit(path: string, value: unknown): void {
    const bound = this.choices.get("bound");
    this.document?.set(path, value, path);
    this.choices.set("bound", bound ?? "");
  }

  private moveRival(masses: number[]): void {
    this.edit(this.side.rivalPath, masses);
  }

  private readonly settle = () => {
    this.startMasses = undefined;
    this.document?.endGesture();
  };

  private grab(event: PointerEvent, frame: SimplexFrame, height: number): void {
    const board = event.currentTarget as HTMLElement;
    const massesAt = ({ x, y }: PointerPosition) => frame.massesAt([x * frame.width, y * height]);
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
      style=${inlineStyle({ left: `${(100 * x) / width}%`, top: `${(100 * y) / block.height}%` })}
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
    const cell = Math.max(0, cells.indexOf(this.choices.get("cell") ?? ""));
    const options = cells.map((name, index) => [String(index), shortened(name, 160)] as const);
    const slide = ({ target }: Event) => {
      this.startMasses ??= this.rival;
      this.moveRival(withMass(this.startMasses, cell, (target as HTMLInputElement).valueAsNumber));
    };
    return html`<div class="row small screen-only">
      ${labelledMenu("The rival's mass on", options, String(cell), (index) => this.choices.set("cell", cells[Number(index)] ?? ""))}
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
      .isInformation=${problem.constraint === "divergence"} .value=${this.choices.bound ?? landscape.bound}
      .ends=${[lowestBound, highestBound]} @bound=${this.setBound} @settled=${this.settle}></gap-bound-control>`;
  }

  protected override render(): TemplateResult {
    const { problem, cells, contest } = this.match;
    const hasBound = this.choices.bound !== undefined && problem.constraint !== "none";
    const landscape = (hasBound && this.bounded.value) || this.match.landscape;
    const scene = {
      problem,
      cells,
      landscape,
      temperature: contest.temperature,
      display: this.display,
    };
    const isAtEnd = hasBound && landscape.optimum.regime !== "tilted";
    const kept = ` The statement keeps ${this.side.temperature} = ${this.display.number(contest.temperature)}.`;
    const regime = regimeOf(scene) + (isAtEnd ? kept : "");
    return html`${cells.length === 3 ? this.simplex(scene) : [frontier(scene, this.width), this.massControl(scene)]}
      ${this.boundControl(scene)}
      ${regime ? html`<p class=${landscape.optimum.regime === "tilted" ? "small" : "notice"}>${htmlLabel(regime)}</p>` : nothing}
      ${errorNote(hasBound ? this.bounded.error : undefined)}`;
  }
}
