import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import {
  type Experiment,
  numberOrNaN,
  type RunSweepPoint,
  type SweepChoice,
  sweepChoices,
} from "#package";
import "../../../base/charts/plot.ts";
import { notice } from "../../../base/charts/text.ts";
import { engine } from "../../../base/engine/client.ts";
import { labelledMenu } from "../../../base/ui/choices.ts";
import { Computation } from "../../../base/ui/computation.ts";
import { formatNumber } from "../../../base/ui/display.ts";
import { GapElement } from "../../../base/ui/element.ts";
import { errorNote, progressOf } from "../../../base/ui/status.ts";
import { experimentOf, isSameExperiment, settingAt, withSetting } from "../experiment.ts";
import type { Change, PlaygroundState } from "../state.ts";
import { faultWords, labelOf } from "../words.ts";
import { drawSweep, hasInfiniteMean, type Swept, sweepTable } from "./chart.ts";

const infiniteMeanWarning =
  "Where the number of features is within 1 of n, the expected test risk is infinite. Any few runs still have a finite mean, but it never settles, and an interval means nothing there. Close to that stretch, the intervals are too narrow as well.";

function placesOf(points: RunSweepPoint[]): string {
  return points.map(({ at }) => formatNumber(at)).join(", ");
}

function failureNote(points: RunSweepPoint[]): string {
  const failed = points.filter(({ failure }) => failure);
  return failed[0] ? `No value at ${placesOf(failed)}. At the first: ${failed[0].failure}.` : "";
}

function caveatNote(points: RunSweepPoint[]): string {
  if (points.some(hasInfiniteMean)) {
    return infiniteMeanWarning;
  }
  const doubtful = points.filter(({ caveats }) => caveats.length > 0);
  const reason = doubtful[0]?.caveats.join(" ");
  return reason ? `Take care at ${placesOf(doubtful)}. At the first: ${reason}` : "";
}

/** A table may have rows for fewer runs at a larger n. */
function runCounts(points: RunSweepPoint[]): string {
  const counts = points.map(({ runs }) => runs).filter((runs) => runs > 0);
  return [...new Set([Math.min(...counts), Math.max(...counts)])].join(" to ");
}

/** The risks against one setting, with all the others as the controls have them. */
@customElement("gap-playground-sweep")
export class SweepView extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      :host { position: relative; min-height: 20em; }
      .menus { margin-top: 0.4em; column-gap: 1.4em; }
      .menus label { flex-wrap: nowrap; min-width: 0; white-space: nowrap; }
      .menus select { min-width: 0; }
      /* Laid over the figure, so that nothing moves under the pointer. */
      .work { position: absolute; top: 3.5em; left: 2.5em; }
      .work p { margin: 0; padding: 0.4em 0.7em; border: 1px solid var(--rule); border-radius: var(--radius); background: var(--paper); }
    `,
  ];

  @property({ attribute: false }) state!: PlaygroundState;
  @property({ attribute: false }) change!: Change;
  /** Set while the same fault is on show beside the controls. */
  @property({ type: Boolean }) quiet = false;

  private choices: SweepChoice[] = [];
  /** With the swept setting at its first value, so that dragging that setting trains nothing. */
  private experiment?: Experiment;

  private readonly sweeping = new Computation(
    this,
    () => {
      const { experiment, axis } = this;
      const runs = this.state.sweepRuns;
      return experiment && axis && ([experiment, axis.over, String(axis.values), runs] as const);
    },
    async ([experiment, over, , runs], work): Promise<Swept> => {
      const axis = this.axis as SweepChoice;
      const query = { over, values: axis.values, runs, ...work };
      return { axis, points: (await engine.sweepRuns(experiment, query)).points };
    },
  );

  private get axis(): SweepChoice | undefined {
    return this.choices.find(({ over }) => over === this.state.over) ?? this.choices[0];
  }

  protected override willUpdate(): void {
    const current = experimentOf(this.state);
    // An axis has the name of its control.
    this.choices = sweepChoices(current).map((choice) => ({
      ...choice,
      title: labelOf(current, choice.over) ?? choice.title,
    }));
    const { over = "n", values = [] } = this.axis ?? {};
    const experiment = { ...current, ...withSetting(current, over, values[0] ?? 1) };
    if (!isSameExperiment(experiment, this.experiment)) {
      this.experiment = experiment;
    }
  }

  private menus(): TemplateResult {
    const { sweepRuns } = this.state;
    const axes = this.choices.map(({ over, title }) => [over, title] as const);
    const counts = [...new Set([10, 30, 100, 300, sweepRuns])]
      .sort((one, other) => one - other)
      .map((count) => [String(count), String(count)] as const);
    return html`<div class="menus row small screen-only">
      ${labelledMenu("Plot against", axes, this.axis?.over ?? "", (over) => this.change({ over }))}
      ${labelledMenu("Runs at each point", counts, String(sweepRuns), (count) => this.change({ sweepRuns: Number(count) }))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { state, sweeping } = this;
    const { value: swept, error } = sweeping;
    const over = swept?.axis.over ?? "n";
    const current = numberOrNaN(String(settingAt(state, over)));
    const choose = (at: number) =>
      over === this.axis?.over && this.change(withSetting(state, over, at));
    const points = swept?.points ?? [];
    const caption = `Each point averages ${runCounts(points)} runs. The height between the two curves is the generalization error.`;
    return html`<gap-plot
        class=${sweeping.isStale ? "stale" : ""} heading="The two risks, on average over datasets" .caption=${points.some(({ runs }) => runs > 0) ? caption : ""}
        .draw=${(width: number) => swept && drawSweep(swept, current, width, choose)} .table=${swept && (() => sweepTable(swept))}
      ></gap-plot>
      <div class="work">${progressOf(sweeping)}</div>
      ${state.controls ? nothing : this.menus()}
      ${errorNote(error && !this.quiet ? faultWords(error, state) : undefined)}
      ${notice(caveatNote(points))}${notice(failureNote(points))}`;
  }
}
