import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type ExerciseCurve, type ExerciseInstance, toNumber } from "#package";
import { chart, curve, type Point, type Scale } from "../../base/charts/chart.ts";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { formatNumber } from "../../base/ui/display.ts";
import { GapElement } from "../../base/ui/element.ts";
import "../../base/charts/plot.ts";
import { errorNote } from "../../base/ui/status.ts";
import { textWithTex } from "./blocks.ts";

const playMilliseconds = 1500;

/** Plays the change that a student has just predicted. */
@customElement("gap-change-animation")
export class ChangeAnimation extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { max-width: 34em; }
      input { flex: 1; }
    `,
  ];

  @property({ attribute: false }) instance!: ExerciseInstance;
  /** How far the change has gone, from 0 to 1. */
  @state() private share = 0;
  private animationFrame = 0;

  private readonly tracing = new Computation(
    this,
    () => [this.instance] as const,
    async ([instance], options) => {
      const traced = await engine.watchExercise(instance, options);
      this.play();
      return traced;
    },
  );

  private play(): void {
    const start = performance.now();
    const prefersNoMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const advance = () => {
      this.share = prefersNoMotion
        ? 1
        : Math.min(1, (performance.now() - start) / playMilliseconds);
      this.animationFrame = this.share < 1 ? requestAnimationFrame(advance) : 0;
    };
    advance();
  }

  private scrub({ target }: Event): void {
    const { valueAsNumber, max } = target as HTMLInputElement;
    cancelAnimationFrame(this.animationFrame);
    this.share = valueAsNumber / Number(max);
  }

  private figure({ parameter, quantity, points: traced }: ExerciseCurve): TemplateResult {
    const points = traced.map(({ at, value }): Point => [at, toNumber(value)]);
    const place = Math.round(this.share * (points.length - 1));
    const label = parameter.replaceAll("$", "");
    const inWords = ([at, value]: Point = [0, 0]) =>
      `${formatNumber(value)} at ${label} = ${formatNumber(at)}`;
    const dot = (point: Point | undefined, x: Scale, y: Scale, fill: string) =>
      point && Number.isFinite(point[1])
        ? svg`<circle cx=${x(point[0])} cy=${y(point[1])} r="5" fill=${fill} stroke="var(--accent)" stroke-width="2" />`
        : nothing;
    const axes = {
      height: 190,
      description: `It goes from ${inWords(points[0])} to ${inWords(points.at(-1))}.`,
      x: {
        label,
        values: points.map(([at]) => at),
        isWhole: points.every(([at]) => Number.isInteger(at)),
      },
      y: { label: "", values: [0, ...points.map(([, value]) => value)] },
    };
    const draw = (width: number) =>
      chart({ ...axes, width }, (x, y) => [
        curve(points.slice(0, place + 1), x, y, { colour: "var(--accent)" }),
        dot(points[0], x, y, "var(--paper)"),
        dot(points[place], x, y, "var(--accent)"),
      ]);
    const table = () => ({ columns: [label, "value"], rows: points.map((point) => [...point]) });
    return html`<gap-plot heading="Prediction" .draw=${draw} .table=${table} .caption=${`The hollow dot is the start. Now: ${inWords(points[place])}.`}>
        <span slot="heading">${textWithTex(quantity)}</span>
      </gap-plot>
      <label class="row small screen-only">
        From start to end
        <input type="range" max=${points.length - 1} .value=${String(place)} aria-valuetext=${inWords(points[place])} @input=${this.scrub} />
      </label>`;
  }

  protected override render(): unknown {
    const { value, error } = this.tracing;
    return value ? this.figure(value) : errorNote(error);
  }
}
