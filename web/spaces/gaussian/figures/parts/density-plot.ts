import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { GaussianMeasure, GaussianMeasures } from "#package";
import {
  chart,
  type LegendEntry,
  legend,
  type Point,
  type Scale,
} from "../../../../base/charts/chart.ts";
import { cross } from "../../../../base/charts/marks.ts";
import type { Canvas } from "../../../../base/figure/figure.ts";
import { measureLabel } from "../../../../base/text/terms.ts";
import { formatNumber } from "../../../../base/ui/display.ts";
import { drag, type PointerPosition } from "../../../../base/ui/drag.ts";
import { GapElement } from "../../../../base/ui/element.ts";
import { inlineStyle } from "../../../../base/ui/inline-style.ts";
import { strokeOf } from "../../../common/normal/drawn-measures.ts";
import { snapped, stepOf } from "../../../common/normal/snapping.ts";
import { thresholdRuler } from "../../../common/normal/threshold-ruler.ts";
import { type Handle, handlesOf, pathOf } from "./handles.ts";
import { measureMarks } from "./marks.ts";
import { type PlotRange, rangeFor, withEqualScales } from "./plot-range.ts";

export interface Densities extends GaussianMeasures {
  beta: number;
}

interface Scales {
  x: Scale;
  y: Scale;
}

const arrows: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The measures of a Gaussian scenario, with handles on those that the scenario sets. */
@customElement("gap-densities")
export class DensitiesView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      svg { width: 100%; }
      .plot { position: relative; }
      .hint { position: absolute; top: 0; right: 14px; }
      .handle {
        position: absolute; width: 24px; height: 24px; min-height: 0; margin: -12px; padding: 6px;
        border: 0; border-radius: 50%; background: none; cursor: grab; touch-action: pan-y pinch-zoom;
      }
      .handle::before {
        content: ""; display: block; height: 100%; border: 2px solid currentColor; border-radius: 50%;
        background: currentColor; box-shadow: 0 0 0 1.5px var(--paper);
      }
      .handle.shape::before { border-radius: 2px; background: var(--paper); }
    `,
  ];

  @property({ attribute: false }) found!: Densities;
  @property({ attribute: false }) canvas!: Canvas;

  /** The measure whose shape has handles too. With all of them, the figure would be crowded. */
  @state() private chosen = "";
  @state() private isDragging = false;
  private range?: PlotRange;

  private get isOnLine(): boolean {
    return this.found.outer.length === 1;
  }

  private get height(): number {
    const hasRuler = this.found.measures.some(({ threshold }) => threshold > 0);
    return (this.isOnLine ? 250 : 280) - (hasRuler ? 30 : 0);
  }

  private move(path: string, handle: Handle, to: Point, { x }: Scales): void {
    const step = stepOf(x);
    const place: Point = handle.isCentre ? [snapped(to[0], step), snapped(to[1], step)] : to;
    const [field, value] = handle.edit(place);
    this.canvas.document?.set(path + field, value, path + field);
  }

  private startDrag(event: PointerEvent, path: string, handle: Handle, scales: Scales): void {
    const button = event.currentTarget as HTMLElement;
    const { x, y } = scales;
    const inside = (share: number) => Math.min(1, Math.max(0, share));
    const follow = (place: PointerPosition, grip: PointerPosition) => {
      // A press alone chooses the handle, and must not round its value.
      if (this.isDragging || place.x !== grip.x || place.y !== grip.y) {
        const left = x(handle.at[0]) + (inside(place.x) - grip.x) * this.canvas.width;
        const top = y(handle.at[1]) + (inside(place.y) - grip.y) * this.height;
        this.isDragging = true;
        this.move(path, handle, [x.invert(left), y.invert(top)], scales);
      }
    };
    button.focus({ preventScroll: true });
    drag(event, button.parentElement ?? this, follow, () => {
      this.isDragging = false;
      this.canvas.document?.endGesture();
    });
  }

  private press(event: KeyboardEvent, path: string, handle: Handle, scales: Scales): void {
    const arrow = arrows[event.key];
    if (!arrow) {
      return;
    }
    event.preventDefault();
    const step = 10 * stepOf(scales.x);
    const [across, up] = this.isOnLine ? [arrow[0] + arrow[1], 0] : arrow;
    this.move(path, handle, [handle.at[0] + step * across, handle.at[1] + step * up], scales);
  }

  private handleButtons(measure: GaussianMeasure, path: string, hasShape: boolean, scales: Scales) {
    const { colour } = strokeOf(measure, this.found.measures);
    const handles = measure.components.flatMap(handlesOf);
    const choose = () => {
      this.chosen = measure.name;
    };
    return (hasShape ? handles : handles.slice(0, 1)).map((handle) => {
      const left = (100 * scales.x(handle.at[0])) / this.canvas.width;
      const top = Math.max(0, (100 * scales.y(handle.at[1])) / this.height);
      const place = handle.at.slice(0, this.found.outer.length).map((at) => formatNumber(at, 3));
      return html`<button
        class="handle screen-only ${handle.isCentre ? "" : "shape"}"
        style=${inlineStyle({ left: `${left}%`, top: `${top}%`, color: colour })}
        aria-label="The ${handle.role} of ${measure.words}, at ${place.join(", ")}. Move it with the arrow keys."
        @focus=${choose} @blur=${() => this.canvas.document?.endGesture()}
        @pointerdown=${(event: PointerEvent) => this.startDrag(event, path, handle, scales)}
        @keydown=${(event: KeyboardEvent) => this.press(event, path, handle, scales)}
      ></button>`;
    });
  }

  private handles(scales: Scales): unknown[] {
    const { measures, isOnModels } = this.found;
    const editable = measures.flatMap((measure) => {
      const path = pathOf(measure.name, isOnModels, this.canvas.scenario);
      return path && measure.components.length > 0 ? [{ measure, path }] : [];
    });
    const chosen = editable.find(({ measure }) => measure.name === this.chosen) ?? editable[0];
    return editable.map((each) =>
      this.handleButtons(each.measure, each.path, each === chosen, scales),
    );
  }

  /** Tilts are drawn first and wide, so that a measure that equals one shows on top of it. */
  private marks({ x, y }: Scales): unknown {
    const { measures, outer } = this.found;
    const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.range(), y.range()];
    const isMissing = measures.some(({ absence }) => absence);
    const notice = svg`<text x=${right} y="12" text-anchor="end" font-weight="600" fill="var(--bad)">No worst case exists</text>`;
    return svg`
      <clipPath id="inside"><rect x=${left} y=${top - 2} width=${right - left} height=${bottom - top + 4} /></clipPath>
      <g clip-path="url(#inside)">
        ${measures.toReversed().map((measure) => measureMarks(measure, x, y, strokeOf(measure, measures)))}
      </g>
      ${cross(x(outer[0] ?? 0), y(outer[1] ?? 0))}${isMissing ? notice : nothing}`;
  }

  private legendEntries(): LegendEntry[] {
    const { measures, isOnModels } = this.found;
    const entries = measures.map((measure) => {
      const label = measureLabel(measure.name);
      const stroke = strokeOf(measure, measures);
      const remark = measure.absence ? "does not exist" : "flat, not drawn";
      return measure.components.length > 0
        ? { ...stroke, label }
        : {
            ...stroke,
            label: `${label}: ${remark}`,
            swatch: svg`<text x="4" y="13" fill=${stroke.colour}>–</text>`,
          };
    });
    const label = isOnModels ? "the dataset's mean" : "the model θ";
    return [...entries, { label, colour: "var(--ink)", swatch: cross(9, 9) }];
  }

  protected override willUpdate(): void {
    if (!this.isDragging) {
      this.range = rangeFor(this.found, this.range);
    }
  }

  protected override render(): TemplateResult {
    const { found, height, isOnLine } = this;
    const { width, document } = this.canvas;
    const needed = this.range ?? rangeFor(found);
    const range = isOnLine ? needed : withEqualScales(needed, (width - 40) / (height - 64));
    const thing = found.isOnModels ? "model" : "data point";
    const frame = {
      width,
      height,
      description: `${isOnLine ? "Densities" : "Ellipses"} of ${found.measures.map(({ words }) => words).join(", ")}.`,
      x: { label: isOnLine ? thing : `${thing}: coordinate 1`, values: range.x },
      y: { label: isOnLine ? "density" : "coordinate 2", values: range.y },
    };
    let handles: unknown[] = [];
    const plot = chart(frame, (x, y) => {
      handles = document ? this.handles({ x, y }) : [];
      return this.marks({ x, y });
    });
    const threshold = Math.max(0, ...found.measures.map((measure) => measure.threshold));
    const hasHint = handles.length > 0 && !found.measures.some(({ absence }) => absence);
    const hint = html`<span class="hint small muted screen-only">drag the handles</span>`;
    return html`<div class="plot">${plot}${handles}${hasHint ? hint : nothing}</div>
      ${legend(this.legendEntries(), width)}
      ${threshold > 0 ? thresholdRuler(found.beta, threshold, width) : nothing}`;
  }
}
