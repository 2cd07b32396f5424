import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import lookalikes from "../../content/glossary/lookalikes.md";
import paper from "../../content/glossary/paper.md";
import "../course/long-prose.ts";
import { tex } from "../../base/text/tex.ts";
import { GapElement } from "../../base/ui/element.ts";
import { type Entry, symbolGroups } from "../../lab/symbols/entries.ts";
import { words } from "./words.ts";

function group([heading, entries]: [string, Entry[]]): TemplateResult {
  const definitions = entries.map(
    (entry) => html`<dt>${tex(entry.tex)}</dt>
      <dd data-name=${entry.name} tabindex="-1"><strong>${entry.name}.</strong> <gap-prose inline .html=${entry.meaning}></gap-prose></dd>`,
  );
  return html`<section><h3 class="small muted">${heading}</h3><dl>${definitions}</dl></section>`;
}

/** The page that explains every symbol and word. */
@customElement("gap-glossary-page")
export class GlossaryPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      h1 { margin-top: 0.8em; }
      .columns { columns: 26em 2; column-gap: 3.5em; }
      section { display: flow-root; break-inside: avoid; }
      h3.small { margin: 1em 0 0; padding-bottom: 0.3em; border-bottom: 1px solid var(--rule); letter-spacing: 0.08em; text-transform: uppercase; }
      dl { display: grid; grid-template-columns: 4em minmax(0, 1fr); align-items: baseline; gap: 0.5em 0.6em; margin: 0.6em 0; }
      dt { font-size: 1.08em; }
      dd { margin: 0; }
      dd::first-letter { text-transform: uppercase; }
      .lookalikes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr)); column-gap: 3.5em; padding-block: 0; }
      [data-name]:focus { border-radius: 2px; background: var(--wash); outline: 2px solid var(--accent); outline-offset: 4px; }
      .symbols { margin-bottom: 0; }
    `,
  ];

  /** The name of a symbol or a word to scroll to. */
  @property() at = "";

  protected override updated(changed: PropertyValues): void {
    if (changed.has("at")) {
      // A frame later, the entries have drawn their prose and the site has scrolled to the top.
      requestAnimationFrame(() => this.goTo(this.at));
    }
  }

  private goTo(name: string): void {
    const entries = [...this.renderRoot.querySelectorAll<HTMLElement>("[data-name]")];
    const entry = entries.find(({ dataset }) => dataset.name === name);
    entry?.scrollIntoView({ block: "center" });
    entry?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    return html`<h1>Glossary</h1>
      <p>On every page, a symbol explains itself when you point at it or tap it. By keyboard, Tab reaches a passage’s first formula and the arrow keys the others. A control shows the symbols of its label, and a figure’s Export button those of the figure. Two pairs are easy to confuse.</p>
      <gap-long-prose class="lookalikes card" .html=${lookalikes.html}></gap-long-prose>
      <h2 class="symbols">Symbols</h2>
      <div class="columns">${Object.entries(symbolGroups).map(group)}</div>
      <h2>Words</h2>
      <div class="columns">
        ${words.map((word) => html`<section data-name=${word.name} tabindex="-1"><gap-long-prose .html=${word.html}></gap-long-prose></section>`)}
      </div>
      <section class="reading"><h2>Our notation and the paper’s</h2><gap-long-prose .html=${paper.html}></gap-long-prose></section>`;
  }
}
