import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { GapElement } from "../../base/ui/element.ts";
import "../../features/course/opening/opening.ts";
import type { Opening } from "../../features/course/opening/opening.ts";
import { preferences } from "../../features/workspace/preferences.ts";
import "../../lab/share/share.ts";
import type { Page } from "../page.ts";
import { type PageGroup, pageGroups } from "../site-map.ts";

function linkGroup({ heading, pages }: PageGroup): TemplateResult {
  return html`<div>
    <h2 class="small muted">${heading}</h2>
    ${pages.map(({ route, name, words }) => html`<p><a href="#/${route}">${name}</a><br />${words}</p>`)}
  </div>`;
}

@customElement("gap-home-page")
export class HomePage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      header.row { flex-wrap: nowrap; justify-content: space-between; margin: 0.7em 0; }
      h1 { margin: 0; font-size: clamp(1.25em, 4vw, 2em); letter-spacing: -0.01em; }
      .onward { gap: 0.6em; margin-top: 0.6em; padding-top: 0.7em; border-top: 1px solid var(--rule); }
      .onward .button { padding: 0.45em 1em; }
      .onward span { flex: 1 1 20em; font-style: italic; }
      .start { margin-left: auto; }
      nav { columns: 16em; column-gap: 3em; margin-top: 3em; }
      nav div { display: flow-root; break-inside: avoid; }
      h2.small { padding-top: 0.5em; border-top: 1px solid var(--rule); letter-spacing: 0.08em; text-transform: uppercase; }
      nav a { font-weight: 600; }
    `,
  ];

  protected override sources(): EventTarget[] {
    return [preferences];
  }

  private readonly view = () => ({
    view: "opening",
    state: this.renderRoot.querySelector<Opening>("gap-opening")?.state,
  });

  protected override render(): TemplateResult {
    const { isProjecting } = preferences;
    return html`<header class="row">
        <h1>Why does a curve that fits better predict worse?</h1>
        <gap-share class="screen-only" .view=${this.view}></gap-share>
      </header>
      <gap-opening><a class="start button primary" href="#/course">Next: the course</a></gap-opening>
      <div class="onward row screen-only" ?hidden=${isProjecting}>
        <a class="button" href="#/course">Start the course</a>
        <a class="button" href="#/results">Find a result</a>
        <span class="muted">Gap Lab teaches what overfitting is made of. You need only basic probability.</span>
      </div>
      <nav class="screen-only" aria-label="The rest of the lab" ?hidden=${isProjecting}>${pageGroups.map(linkGroup)}</nav>`;
  }
}

export default {
  title: "The method of gaps",
  sharesItself: () => true,
  hasNoUnit: true,
  render: () => html`<gap-home-page></gap-home-page>`,
} satisfies Page;
