import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ExerciseInstance, Scenario, ScenarioTask } from "#package";
import { algorithmOf, keptInWords, partOf } from "#package";
import { pageSpaceOf } from "../../spaces/registry.ts";
import "../../lab/editor/editor.ts";
import "../../lab/editor/quick-controls.ts";
import "../../base/ui/fold.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { getAt } from "../../base/scenario/paths.ts";
import { newDocument } from "../../lab/editor/documents.ts";
import { AnswerField } from "./answer-field.ts";
import { textWithTex } from "./blocks.ts";

/** Whether a partial scenario gives a value at a path such as `n` or `focus.modelMeasures[0]`. */
function isStated(partial: unknown, path: string): boolean {
  const [field = "", index] = path.split(/(?=\[)/);
  const stated = partOf(partial, field);
  return (index ? getAt(stated, index) : stated) !== undefined;
}

/** The controls that an answer probably needs: those that the exercise's own solution changes. */
function likelyPaths({ exercise }: ExerciseInstance, current: Scenario): string[] {
  const solution = exercise.kind === "construct" && exercise.example;
  // A new kind of algorithm or data law brings all the fields of that part with it.
  const isInNewKind = (path: string) => isStated(solution, path.replace(/\..*/, ".kind"));
  const isUnusedByAlgorithm = (path: string) =>
    ["algorithm.lambda", "algorithm.reference"].includes(path) &&
    !algorithmOf(current).hasTemperature;
  return pageSpaceOf(current)
    .controlPaths.filter((path) => isStated(solution, path) || isInNewKind(path))
    .filter((path) => !isUnusedByAlgorithm(path));
}

@customElement("gap-scenario-answer")
export class ScenarioField extends AnswerField<ScenarioTask> {
  static override styles = [
    AnswerField.styles,
    css`
      .halves { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr)); gap: 0.7em 1.5em; margin-bottom: 0.7em; }
      ul { margin: 0; padding: 0; list-style: none; }
      li { padding: 0.3em 0; border-top: 1px solid var(--rule); }
      li .small { display: block; }
    `,
  ];

  @property({ attribute: false }) instance!: ExerciseInstance;

  private document!: ScenarioDocument;

  get answer(): Scenario {
    return this.document.scenario;
  }

  protected override sources(): EventTarget[] {
    return [this.document];
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) {
      return;
    }
    this.document = newDocument(this.instance.scenario);
    let last = this.document.scenario;
    this.document.addEventListener("change", () => {
      if (last !== this.document.scenario) {
        last = this.document.scenario;
        this.emit("gap-edit");
      }
    });
  }

  private goal(text: string, judged?: { met: boolean; says: string }): TemplateResult {
    const status =
      judged &&
      html`<span class="small ${judged.met ? "good" : "bad"}">
      ${judged.met ? "✓ Met." : "✗ Not met."} ${textWithTex(judged.says)}
    </span>`;
    return html`<li>${textWithTex(text)}${status}</li>`;
  }

  private goals(): TemplateResult {
    const { goals } = this.task;
    const judged = this.mark?.goals;
    const kept = keptInWords(goals);
    const broken = goals.filter((goal, index) => "keep" in goal && judged?.[index]?.met === false);
    const says =
      broken.length > 0 ? `You changed ${broken.map(({ text }) => text).join(", ")}.` : "";
    return html`<div>
      <strong>Goals</strong>
      <ul>
        ${goals.map((goal, index) => ("keep" in goal ? nothing : this.goal(goal.text, judged?.[index])))}
        ${kept ? this.goal(kept, judged && { met: broken.length === 0, says }) : nothing}
      </ul>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { document } = this;
    const paths = likelyPaths(this.instance, document.scenario);
    const controls = html`<gap-controls class="card" .document=${document} .paths=${paths}></gap-controls>`;
    return html`<div class="halves">${this.goals()}${paths.length > 0 ? controls : nothing}</div>
      <gap-fold
        summary="Edit the whole scenario" ?open=${paths.length === 0}
        .content=${() => html`<gap-editor .document=${document}></gap-editor>`}
      ></gap-fold>`;
  }
}
