import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { labelledMenu } from "../ui/choices.ts";
import { GapElement } from "../ui/element.ts";
import type { FigureChoices } from "./choices.ts";

export interface Menu {
  /** The name under which links carry the choice. */
  name: string;
  label: string;
  options: string[];
  /** The index that is drawn until the reader chooses. */
  usual: number;
  draw(index: number): unknown;
}

/** A menu above a drawing. The choice outlasts edits of the scenario for as long as it is offered. */
@customElement("gap-figure-chooser")
export class Chooser extends GapElement {
  static override styles = [
    GapElement.styles,
    css`svg { width: 100%; } label.row { flex-wrap: nowrap; margin-bottom: 0.3em; white-space: nowrap; } select { min-width: 0; }`,
  ];

  @property({ attribute: false }) menu!: Menu;
  @property({ attribute: false }) choices!: FigureChoices;

  protected override sources(): EventTarget[] {
    return [this.choices];
  }

  protected override render(): TemplateResult {
    const { name, label, options, usual, draw } = this.menu;
    const found = options.indexOf(this.choices.get(name) ?? "");
    const index = found < 0 ? usual : found;
    const entries = options.map((option, place) => [String(place), option] as const);
    const menu = labelledMenu(label, entries, String(index), (place) =>
      this.choices.set(name, options[Number(place)] ?? ""),
    );
    return html`${entries.length > 1 ? html`<div class="small">${menu}</div>` : nothing}${draw(index)}`;
  }
}

export function chooser(choices: FigureChoices, menu: Menu): TemplateResult {
  return html`<gap-figure-chooser .choices=${choices} .menu=${menu}></gap-figure-chooser>`;
}
