import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type Assertion, titleOf, type Verdict } from "#package";
import { checkbox } from "../../base/ui/choices.ts";
import { contentOf, usedBy } from "../../lab/catalogue/results.ts";
import { scenarioOf } from "../course/examples.ts";
import "../../lab/editor/quick-controls.ts";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import "../../base/text/prose.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { errorNote, progressOf, verdictBadge, verdictLabels } from "../../base/ui/status.ts";
import "../workspace/example-picker.ts";
import { documentAt } from "../../lab/editor/documents.ts";
import { preferences } from "../workspace/preferences.ts";
import { chosenDocument } from "../workspace/workspace.ts";
import "./graph.ts";
import { edges, type MapNode, nodes } from "./layout.ts";

const controls = ["algorithm.kind", "data.kind", "gibbs.dependsOnData", "worstCase.dependsOnModel"];
const fallback = scenarioOf({ example: "thresholds" });

function linkList(name: string, ids: string[]): unknown {
  const links = ids.map(
    (id, index) => html`${index > 0 ? ", " : ""}<a href="#/${id}">${titleOf(id)}</a>`,
  );
  return ids.length > 0
    ? html`<span><span class="muted">${name}</span> ${links}.</span> `
    : nothing;
}

/** The page with the graph of the results, and their verdicts on one example. */
@customElement("gap-map")
export class MapPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .lede { margin: 0 0 0.5em; }
      .atlas { display: grid; grid-template-columns: minmax(0, 1fr); align-items: start; gap: 0.6em 2em; }
      .key { gap: 0.2em 1.2em; margin: 0 0 0.5em; }
      .pill { padding: 0.15em 0.8em; border-radius: 1em; background: var(--muted); color: var(--paper); }
      .settings { gap: 0.4em; }
      .settings gap-controls { font-size: 0.9em; }
      .chosen { position: sticky; bottom: 0; }
      .chosen h2 { margin: 0; font-size: 1.05em; }
      .chosen .row { justify-content: space-between; }
      .chosen p { margin: 0.3em 0 0; }
      .chosen gap-prose { font-size: 0.94em; font-style: italic; line-height: 1.3; }
      @media (min-width: 900px) {
        .atlas { grid-template: auto 1fr / minmax(0, 1fr) 20em; }
        .drawing { grid-area: 1 / 1 / 3; }
        .settings { grid-area: 1 / 2; }
        .chosen { position: static; }
      }
    `,
  ];

  @state() private chosen = nodes.find(({ id }) => id === "theorem-14") as MapNode;
  @state() private asPrinted = false;

  private readonly checking = new Computation(
    this,
    () => [this.document.scenario] as const,
    ([scenario], options) =>
      engine.check(scenario, { ...options, results: nodes.map(({ id }) => id) }),
  );

  private get document(): ScenarioDocument {
    return chosenDocument() ?? documentAt("gallery:thresholds", () => fallback);
  }

  protected override sources(): EventTarget[] {
    return [preferences, this.document];
  }

  private assertions(): Map<string, Assertion> {
    const results = this.checking.isStale ? [] : (this.checking.value?.results ?? []);
    return new Map(results.map((each) => [each.id, (this.asPrinted && each.asPrinted) || each]));
  }

  private legend(verdicts: Verdict[]): TemplateResult {
    const counts = (Object.keys(verdictLabels) as Verdict[]).map((verdict) => {
      const count = verdicts.filter((each) => each === verdict).length;
      return count > 0 ? html`<span>${verdictBadge(verdict)}: ${count}</span>` : nothing;
    });
    return html`<div class="key row small">
      <span class="pill">Filled: on the course’s path</span><span class="row" role="status">${counts}</span>
    </div>`;
  }

  private card(assertion: Assertion | undefined): TemplateResult {
    const { id } = this.chosen;
    const { question, dual } = contentOf(id);
    const unmet =
      assertion?.verdict === "not-applicable" && assertion.hypotheses.find(({ met }) => !met);
    const uses = edges.filter(({ to }) => to.id === id).map(({ from }) => from.id);
    const users = edges.filter(({ from }) => from.id === id).map(({ to }) => to.id);
    const unnumbered = usedBy(id).filter((user) => !nodes.some((node) => node.id === user));
    return html`<section class="chosen card" aria-label="The chosen result">
      <div class="row">
        <h2><a href="#/${id}">${titleOf(id)}</a></h2>
        <span class="small">${assertion && verdictBadge(assertion.verdict)}</span>
      </div>
      <gap-prose .html=${question}></gap-prose>
      ${unmet ? html`<p class="small">It assumes that ${unmet.text.replace(/\.$/, "")}.</p>` : nothing}
      <p class="small">${linkList("Uses", uses)}${linkList("Used by", users)}${linkList("It also leads to", unnumbered)}${linkList("Its dual is", dual ? [dual] : [])}</p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const assertions = this.assertions();
    const verdicts = new Map([...assertions].map(([id, { verdict }]) => [id, verdict]));
    const choose = ({ detail }: CustomEvent<MapNode>) => {
      this.chosen = detail;
    };
    const showPrinted = (isOn: boolean) => {
      this.asPrinted = isOn;
    };
    return html`<h1>The map</h1>
      <p class="lede">Each result rests on those joined to it from the left. Choose one to trace it, or change the example and see which survive.</p>
      <div class="atlas">
        <div class="drawing">
          ${this.legend([...verdicts.values()])}
          <gap-graph .verdicts=${verdicts} .chosen=${this.chosen} @gap-node-chosen=${choose}></gap-graph>
        </div>
        ${this.card(assertions.get(this.chosen.id))}
        <div class="settings stack screen-only">
          <gap-example-picker .fallback=${fallback.title}></gap-example-picker>
          <gap-controls .document=${this.document} .paths=${controls}></gap-controls>
          ${checkbox("Judge the statements as printed", this.asPrinted, showPrinted)}
          ${progressOf(this.checking)}${errorNote(this.checking.error)}
        </div>
      </div>`;
  }
}
