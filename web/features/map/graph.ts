import { html, type SVGTemplateResult, svg, type TemplateResult, unsafeCSS } from "lit";
import { customElement, property } from "lit/decorators.js";
import { titleOf, type Verdict } from "#package";
import { GapElement } from "../../base/ui/element.ts";
import { inlineStyle } from "../../base/ui/inline-style.ts";
import { verdictLabels } from "../../base/ui/status.ts";
import { stepAt } from "../course/path.ts";
import graphCss from "./graph.css?inline";
import {
  bands,
  columnCount,
  type Edge,
  edges,
  lineageOf,
  type MapNode,
  neighbourOf,
  nodes,
  rowCount,
} from "./layout.ts";

const abbreviations: Record<string, string> = { lemma: "Lem", theorem: "Thm", corollary: "Cor" };

const directions: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** An edge runs along its source's row, and bends in the gap before its target. Units are cells. */
function edgePath({ from, to }: Edge, isLit: boolean): SVGTemplateResult {
  const [start, middle, end] = [to.column - 0.72, to.column - 0.5, to.column - 0.28];
  const turn = `C${middle} ${from.row} ${middle} ${to.row} ${end} ${to.row}`;
  return svg`<path class=${isLit ? "lit" : ""} d="M${from.column} ${from.row}H${start}${turn}H${to.column}" />`;
}

/** The results and their dependencies. Choosing one raises `gap-node-chosen`. */
@customElement("gap-graph")
export class Graph extends GapElement {
  static override styles = [GapElement.styles, unsafeCSS(graphCss)];

  @property({ attribute: false }) verdicts?: ReadonlyMap<string, Verdict>;
  @property({ attribute: false }) chosen!: MapNode;

  private step(event: KeyboardEvent): void {
    const direction = directions[event.key];
    if (direction) {
      event.preventDefault();
      const next = neighbourOf(this.chosen, ...direction) ?? this.chosen;
      this.shadowRoot?.getElementById(next.id)?.focus();
    }
  }

  private node(node: MapNode): TemplateResult {
    const { id, number, row, column } = node;
    const verdict = this.verdicts?.get(id);
    const { mark = "", words = "", tone = "muted" } = verdict ? verdictLabels[verdict] : {};
    const isOnPath = stepAt(id) !== undefined;
    const label = [titleOf(id), words, isOnPath && "on the course’s path"]
      .filter(Boolean)
      .join(", ");
    const choose = () => this.emit("gap-node-chosen", node);
    return html`<button
      id=${id} class="node ${isOnPath ? "on-path" : ""}"
      style=${inlineStyle({ "grid-area": `${row + 1} / ${column + 1}`, "--tone": `var(--${tone})` })}
      aria-label=${label} aria-current=${node === this.chosen} tabindex=${node === this.chosen ? 0 : -1}
      @click=${choose} @focus=${choose}
    ><span class="kind">${abbreviations[id.replace(/-.*/, "")]}&nbsp;</span>${number}&thinsp;${mark}</button>`;
  }

  protected override render(): TemplateResult {
    const lineage = lineageOf(this.chosen);
    const titles = bands.map(
      ({ title, firstRow }) =>
        html`<span class="band small muted" style=${inlineStyle({ "grid-row": firstRow + 1 })}>${title}</span>`,
    );
    return html`<div
      class="graph" style=${inlineStyle({ "--rows": rowCount, "--columns": columnCount })}
      role="toolbar" aria-label="The results. The arrow keys move between them." @keydown=${this.step}
    >
      ${titles}
      <svg aria-hidden="true" viewBox="-0.5 -0.5 ${columnCount} ${rowCount}" preserveAspectRatio="none">
        ${edges.map((edge) => edgePath(edge, false))}${[...lineage].map((edge) => edgePath(edge, true))}
      </svg>
      ${nodes.map((node) => this.node(node))}
    </div>`;
  }
}
