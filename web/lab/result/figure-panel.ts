import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import type { FigureChoices } from "../../base/figure/choices.ts";
import type { Figure, Subject } from "../../base/figure/figure.ts";
import { menu } from "../../base/ui/choices.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement, listProperty } from "../../base/ui/element.ts";
import { WaitsOffScreen } from "../../base/ui/off-screen.ts";
import { figureNamed } from "../figures/registry.ts";
import "../../base/charts/plot.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { errorNote, progressOf } from "../../base/ui/status.ts";
import { formOf } from "./subject.ts";

/** Loads and draws one figure of a result. With several `names`, it raises `gap-figure-chosen`. */
@customElement("gap-figure")
export class FigurePanel extends WaitsOffScreen {
  static override styles = [
    GapElement.styles,
    css`select { min-width: 0; padding-left: 0.2em; border-color: var(--rule); font-weight: 600; }`,
  ];

  @property() name = "";
  /** The figures that the menu offers. */
  @property(listProperty) names: readonly string[] = [];
  @property({ attribute: false }) choices!: FigureChoices;
  @property({ attribute: false }) subject!: Subject;
  @property({ attribute: false }) document?: ScenarioDocument;

  private readonly loading = new Computation(
    this,
    () => [this.figure(this.name) as Figure, this.subject] as const,
    ([figure, subject], options) => figure.load(subject, options),
  );

  private figure(name: string): Figure | undefined {
    return figureNamed(name, this.subject.scenario);
  }

  // An edit only starts the loading. The last drawing stays until that ends.
  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    const isEdit = changed.size === 1 && changed.get("subject")?.outline === this.subject.outline;
    if (isEdit) {
      this.loading.followInputs();
    }
    return !isEdit;
  }

  private picker(): TemplateResult | typeof nothing {
    if (this.names.length < 2) {
      return nothing;
    }
    const options = this.names.map((name) => [name, this.figure(name)?.title ?? name] as const);
    const choose = (name: string) => this.emit("gap-figure-chosen", name);
    return html`<span slot="heading">${menu("Figure", options, this.name, choose)}</span>`;
  }

  protected override render(): TemplateResult {
    const { value: data, basis, error, isStale } = this.loading;
    const [figure, subject] = basis ?? [];
    const { display, choices, document } = this;
    const isCurrent =
      figure === this.figure(this.name) &&
      subject?.id === this.subject.id &&
      subject.asPrinted === this.subject.asPrinted;
    // The heading goes into every export, which must say which form it is about.
    const heading = [this.figure(this.name)?.title, formOf(this.subject)]
      .filter(Boolean)
      .join(", ");
    // While the next data load, the last ones need not be drawn again.
    const whenLoaded = (make: (figure: Figure, subject: Subject) => unknown) =>
      guard([basis, isCurrent, choices, document], () =>
        isCurrent && figure ? make(figure, subject) : undefined,
      );
    return html`<gap-plot
        class=${isStale ? "stale" : ""}
        .heading=${heading}
        .draw=${whenLoaded((figure, subject) => (width: number) => figure.draw(data, { ...subject, width, display, choices, document }))}
        .caption=${whenLoaded((figure, subject) => figure.caption(data, subject))}
        .table=${whenLoaded((figure, subject) => () => figure.table(data, { ...subject, display, choices }))}
      >${this.picker()}</gap-plot>
      ${progressOf(this.loading)}${errorNote(error)}`;
  }
}
