import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { type Report, titleOf } from "#package";
import { engine } from "../../base/engine/client.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { contentOf } from "../../lab/catalogue/results.ts";
import { refusalNote } from "../../lab/estimates/refusal.ts";
import "../../base/text/prose.ts";
import { progressOf, verdictBadge } from "../../base/ui/status.ts";
import { ResultSearch } from "./result-search.ts";
import "../workspace/example-picker.ts";
import { preferences } from "../workspace/preferences.ts";
import { chosenDocument } from "../workspace/workspace.ts";

/** The list of all results, with a search field and their verdicts on the chosen example. */
@customElement("gap-results-page")
export class ResultsPage extends GapElement {
  static override styles = [
    GapElement.styles,
    css`
      .tools { justify-content: space-between; }
      input { width: 24em; padding: 0.45em 0.7em; }
      ul { margin: 0; padding: 0; list-style: none; }
      li { display: grid; grid-template-columns: 11em minmax(0, 1fr) auto; gap: 0 1em; align-items: baseline; padding: 0.3em 0; border-top: 1px solid var(--rule); }
      @media (max-width: 640px) {
        li { grid-template-columns: minmax(0, 1fr) auto; }
        gap-prose { grid-row: 2; grid-column: 1 / -1; }
      }
    `,
  ];

  @state() private search = "";

  /** Serves until the core has loaded and given the statements. */
  private readonly proseIndex = new ResultSearch([]);
  private readonly index = new Computation(
    this,
    () => [],
    async () => new ResultSearch(await engine.catalogue()),
  );

  private readonly checking = new Computation(
    this,
    () => [chosenDocument()?.scenario] as const,
    async ([scenario], options) => scenario && engine.check(scenario, options),
  );

  protected override sources(): (EventTarget | undefined)[] {
    return [preferences, chosenDocument()];
  }

  private entry(id: string, report: Report | undefined): TemplateResult {
    const verdict = report?.results.find((result) => result.id === id)?.verdict;
    return html`<li>
      <a href="#/${id}">${titleOf(id)}</a>
      <gap-prose .html=${contentOf(id).question}></gap-prose>
      <span class="small">${verdict ? verdictBadge(verdict) : nothing}</span>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { value, error, isStale } = this.checking;
    const report = isStale ? undefined : value;
    const found = (this.index.value ?? this.proseIndex).find(this.search);
    const type = ({ target }: Event) => {
      this.search = (target as HTMLInputElement).value;
    };
    const count = found.flatMap(({ ids }) => ids).length;
    return html`<h1>The results</h1>
      <p class="reading">
        Every result of the paper, in its order, and then those of the slides and of regression. Choose an example, or open your own, to see all the verdicts at once.
      </p>
      <div class="tools row">
        <input type="search" aria-label="Search the results" placeholder="Search by number or word, such as 14 or lautum" @input=${type} />
        <gap-example-picker></gap-example-picker>
      </div>
      <p class="small muted" role="status">${this.search && `Results that match: ${count}.`}</p>
      ${progressOf(this.checking)}${error ? refusalNote(error, chosenDocument()?.scenario) : nothing}
      ${found.map(({ title, ids }) => html`<h2>${title}</h2><ul>${ids.map((id) => this.entry(id, report))}</ul>`)}`;
  }
}
