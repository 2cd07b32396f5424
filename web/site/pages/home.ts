import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import "../../features/course/opening/opening.ts";
import { GapElement } from "../../base/ui/element.ts";
import { preferences } from "../../features/workspace/preferences.ts";
import type { Page } from "../page.ts";

type PageLink = readonly [route: string, name: string, words: string];

const linkGroups: Record<string, PageLink[]> = {
  Study: [
    ["exercises", "Exercises", "Work out a gap by hand, and have it marked."],
    ["map", "The map", "See which result rests on which."],
    ["glossary", "Glossary", "Look up a symbol, and how the paper writes it."],
  ],
  Experiment: [
    ["regression", "Regression", "Fit a curve to noisy points, and find the bottom of the U."],
    ["workbench", "Workbench", "State a claim of your own, and hunt for a counterexample."],
    ["bounds", "Bounds", "Set the classical bounds against the exact value."],
    ["sgd", "Gradient descent", "Test how nearly a noisy descent is a Gibbs algorithm."],
  ],
  "Make it yours": [
    ["data", "Your data", "Turn two columns of a table into a learning problem."],
    ["embedding", "Embedding", "Put any result, live, in your notes or slides."],
    ["corrections", "Corrections", "Know where we depart from the printed text, and why."],
  ],
};

function linkGroup([heading, list]: [string, PageLink[]]): TemplateResult {
  return html`<div>
    <h2 class="small muted">${heading}</h2>
    ${list.map(([route, name, words]) => html`<p><a href="#/${route}">${name}</a><br />${words}</p>`)}
  </div>`;
}

@customElement("gap-home-page")
export class HomePage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      h1 { margin: 0.6em 0 0.15em; font-size: clamp(1.55em, 4vw, 2.1em); letter-spacing: -0.01em; }
      .lede { max-width: 60em; margin: 0 0 0.8em; }
      gap-opening { margin-top: 0.4em; }
      .onward { gap: 0.6em; margin-top: 0.6em; }
      .onward .button { padding: 0.55em 1.2em; font-size: 0.88em; }
      .onward span { flex: 1 1 20em; margin-left: 0.4em; font-style: italic; }
      nav { display: grid; grid-template-columns: repeat(auto-fit, minmax(16em, 1fr)); gap: 0 3em; margin-top: 3em; border-top: 1px solid var(--rule); }
      h2.small { margin-top: 1.4em; letter-spacing: 0.08em; text-transform: uppercase; }
      nav a { font-weight: 600; }
    `,
  ];

  protected override sources(): EventTarget[] {
    return [preferences];
  }

  protected override render(): TemplateResult {
    const { isProjecting } = preferences;
    return html`<h1 class=${isProjecting ? "visually-hidden" : ""}>Exactly how much does a learner overfit?</h1>
      <p class="lede" ?hidden=${isProjecting}>
        This one picks a rule that fits a few noisy examples, and then does worse on fresh ones. Drag
        <i>n</i> or <i>λ</i> to move the gap. The <em>method of gaps</em> gives that gap exactly, in
        terms of information, for any learning algorithm.
      </p>
      <gap-opening></gap-opening>
      <div class="onward row screen-only" ?hidden=${isProjecting}>
        <a class="button primary" href="#/course/1">Start the course</a>
        <a class="button" href="#/regression">Watch a curve overfit</a>
        <a class="button" href="#/results">Find a result</a>
        <span class="muted">Why do they agree? Four lessons explain it, assuming only probability.</span>
      </div>
      <nav class="screen-only" aria-label="The rest of the lab" ?hidden=${isProjecting}>${Object.entries(linkGroups).map(linkGroup)}</nav>`;
  }
}

export default {
  title: "The method of gaps",
  render: () => html`<gap-home-page></gap-home-page>`,
} satisfies Page;
