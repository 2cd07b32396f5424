import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { RegressionPicture, RegressionScenario } from "#package";
import { chart, extentOf, legend, type Stroke } from "../../../../base/charts/chart.ts";
import { type Marker, marker, markerEntry } from "../../../../base/charts/marks.ts";
import type { ScenarioDocument } from "../../../../base/scenario/document.ts";
import { formatNumber } from "../../../../base/ui/display.ts";
import { drag, type PointerPosition, positionIn } from "../../../../base/ui/drag.ts";
import { GapElement } from "../../../../base/ui/element.ts";
import { inlineStyle } from "../../../../base/ui/inline-style.ts";
import { snapped, stepOf } from "../../../common/normal/snapping.ts";
import { anotherDatasetButton } from "../../dataset.ts";
import { type Handle, handlesOf, knotPlaces } from "./handles.ts";
import type { Layer } from "./layers.ts";
import { line, type Scales } from "./marks.ts";

export interface DataView {
  picture: RegressionPicture;
  /** The scenario from which the picture was made. */
  scenario: RegressionScenario;
  layer: Layer;
  width: number;
  height: number;
  /** A control to stand beside "Draw another dataset". */
  tool?: unknown;
  /** Without it, nothing can be moved. */
  document?: ScenarioDocument;
}

const truthStroke: Stroke = { colour: "var(--ink)", width: 1.25, isDashed: true };
const responseMarker: Marker = { shape: "circle", colour: "var(--ink)" };
const knotMarker: Marker = { shape: "diamond", colour: "var(--ink)", isHollow: true };
/** In pixels: how near to a point a press must be. It is half of a finger's width. */
const grabbingDistance = 22;

/** The data with a margin, and the layer's values as far as the data's own span beyond that. */
function heightsInView({ picture, layer }: DataView): number[] {
  const [low, high] = extentOf([...picture.responses.flat(), ...picture.truth]);
  const span = high - low;
  const near = layer.values.map((value) => Math.max(low - span, Math.min(high + span, value)));
  return extentOf([low - span / 10, high + span / 10, ...near]);
}

/** The dataset and the truth over a layer of curves or responses. Its points can be dragged. */
@customElement("gap-regression-plot")
export class DataPlot extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { position: relative; }
      svg { width: 100%; }
      .plot { position: relative; touch-action: pan-y pinch-zoom; }
      .tools { position: absolute; inset: -2px 14px auto 20px; flex-wrap: nowrap; justify-content: end; }
      .tools > * { min-width: 0; min-height: 24px; padding-block: 0; border-color: var(--rule); text-overflow: ellipsis; }
      .tools button { flex: none; }
      .movable { cursor: ns-resize; }
      /* One ring stands for all the points, so that they are one stop for the Tab key. */
      .ring {
        position: absolute; width: 30px; height: 30px; margin: -15px; border-radius: 50%;
        pointer-events: none; cursor: ns-resize;
      }
      .ring:focus {
        outline: 2px solid var(--accent); outline-offset: -2px; background: color-mix(in srgb, var(--accent) 15%, transparent);
        pointer-events: auto; touch-action: none;
      }
    `,
  ];

  @property({ attribute: false }) view!: DataView;

  /** The index of the handle that has the ring. */
  @state() private chosen = 0;
  /** The vertical axis stands still during a drag, or the point would run from the pointer. */
  @state() private heldHeights?: number[];
  /** Where the last key put the chosen handle. The next key may come before the picture does. */
  private keyedHeight?: number;

  private get handles(): Handle[] {
    const { picture, scenario, document } = this.view;
    return document ? handlesOf(picture, scenario) : [];
  }

  private move(handle: Handle, height: number, { y }: Scales): void {
    const [path, value] = handle.edit(snapped(height, stepOf(y)));
    this.view.document?.set(path, value, path);
  }

  private startDrag(event: PointerEvent, scales: Scales): void {
    const { x, y } = scales;
    const { width, height } = this.view;
    const plot = event.currentTarget as HTMLElement;
    const pressed = positionIn(plot, event);
    const distances = this.handles.map(({ at }) =>
      Math.hypot(x(at[0]) - pressed.x * width, y(at[1]) - pressed.y * height),
    );
    const least = Math.min(...distances);
    const index = distances.indexOf(least);
    const handle = this.handles[index];
    if (!handle || least > grabbingDistance) {
      return;
    }
    const [bottom = 0, top = 0] = y.range();
    const follow = (place: PointerPosition, grip: PointerPosition) => {
      this.chosen = index;
      this.keyedHeight = undefined;
      plot.querySelector<HTMLElement>(".ring")?.focus({ preventScroll: true });
      // A press alone chooses the point, and must not round its value.
      if (this.heldHeights || Math.abs(place.y - grip.y) * height > 2) {
        const level = y(handle.at[1]) + (place.y - grip.y) * height;
        this.heldHeights ??= heightsInView(this.view);
        this.move(handle, y.invert(Math.max(top, Math.min(bottom, level))), scales);
      }
    };
    drag(event, plot, follow, () => {
      this.heldHeights = undefined;
      this.view.document?.endGesture();
    });
  }

  private press(event: KeyboardEvent, handle: Handle, scales: Scales): void {
    const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const up = { ArrowDown: -1, ArrowUp: 1 }[event.key];
    if (across) {
      const count = this.handles.length;
      this.chosen = (Math.min(this.chosen, count - 1) + across + count) % count;
      this.endKeying();
    } else if (up) {
      this.keyedHeight = (this.keyedHeight ?? handle.at[1]) + up * 10 * stepOf(scales.y);
      this.move(handle, this.keyedHeight, scales);
    } else {
      return;
    }
    event.preventDefault();
  }

  private endKeying(): void {
    this.keyedHeight = undefined;
    this.view.document?.endGesture();
  }

  private ring(scales: Scales): unknown {
    const { handles } = this;
    const handle = handles[this.chosen] ?? handles.at(-1);
    if (!handle) {
      return nothing;
    }
    const [across, up] = handle.at;
    const [least, most] = scales.y.domain();
    const left = `${(100 * scales.x(across)) / this.view.width}%`;
    const top = `${(100 * scales.y(up)) / this.view.height}%`;
    return html`<div
      class="ring screen-only" role="slider" tabindex="0" style=${inlineStyle({ left, top })}
      aria-label="Points. Left and right choose one, and up and down move it" aria-orientation="vertical"
      aria-valuemin=${least} aria-valuemax=${most} aria-valuenow=${up} aria-valuetext="${handle.name}: ${formatNumber(up, 3)}"
      @keydown=${(event: KeyboardEvent) => this.press(event, handle, scales)} @blur=${this.endKeying}
    ></div>`;
  }

  private marks(scales: Scales): unknown {
    const { picture, scenario, layer, document } = this.view;
    const { inputs, responses, grid, truth, truthCurve } = picture;
    const { x, y } = scales;
    const [[left = 0, right = 0], [bottom = 0, top = 0]] = [x.range(), y.range()];
    const isCrowded = inputs.length * responses.length > 60;
    const size = isCrowded || layer.hasResponses ? 0.55 : 0.85;
    const points = responses.map((row) =>
      row.map((value, index) => marker(x(inputs[index] ?? 0), y(value), responseMarker, size)),
    );
    const knots = knotPlaces(picture, scenario).map(([at, value]) =>
      marker(x(at), y(value), knotMarker),
    );
    return svg`
      <clipPath id="data-area"><rect x=${left} y=${top} width=${right - left} height=${bottom - top} /></clipPath>
      <g clip-path="url(#data-area)">
        ${layer.marks(scales)}
        ${truthCurve.length > 0 ? line(grid, truthCurve, scales, truthStroke) : line(inputs, truth, scales, truthStroke)}
      </g>
      <g class=${document ? "movable" : ""} opacity=${layer.hasResponses ? 0.5 : 1}>${points}${knots}</g>`;
  }

  protected override render(): TemplateResult {
    const { picture, layer, width, height, document } = this.view;
    const [first, last] = extentOf(picture.inputs);
    // The bars at the first and last inputs need room to each side.
    const margin = (last - first) / 30;
    const frame = {
      width,
      height,
      description: `The responses at ${picture.inputs.length} inputs, the true curve, and ${layer.description}.`,
      x: { label: "input x", values: [first - margin, last + margin] },
      y: { label: "y", isSnug: true, values: this.heldHeights ?? heightsInView(this.view) },
    };
    let scales!: Scales;
    const plot = chart(frame, (x, y) => {
      scales = { x, y };
      return this.marks(scales);
    });
    const entries = [
      markerEntry("data", responseMarker),
      { ...truthStroke, label: "truth" },
      ...layer.legend,
    ];
    return html`<div class="plot" @pointerdown=${(event: PointerEvent) => this.startDrag(event, scales)}>
        ${plot}${this.ring(scales)}
      </div>
      <div class="tools row screen-only">${this.view.tool}${document ? anotherDatasetButton(document) : nothing}</div>
      ${legend(entries, width)}`;
  }
}

export function dataPlot(view: DataView): TemplateResult {
  return html`<gap-regression-plot .view=${view}></gap-regression-plot>`;
}
