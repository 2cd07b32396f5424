import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ExerciseInstance, Scenario, ScenarioTask } from "#package";
import { keptInWords, partOf } from "#package";
import { controlPaths } from "../../spaces/finite/editor/controls.ts";
import "../../lab/editor/editor.ts";
import "../../lab/editor/quick-controls.ts";
import "../../base/ui/fold.ts";
import { ScenarioDocument } from "../../base/scenario/document.ts";
import { getAt } from "../../base/scenario/paths.ts";
import { AnswerField } from "./answer-field.ts";
import { textWithTex } from "./blocks.ts";

/** The controls of the fields that the exercise's own example changes. */
function likelyPaths({ exercise }: ExerciseInstance, current: Scenario): string[] {
  const example = exercise.kind === "construct" && current.space !== "gaussian" && exercise.example;
  const paths = controlPaths.filter((path) => {
    const [field = "", entry] = path.split(/(?=\[)/);
    const stated = partOf(example, field);
    return (entry ? getAt(stated, entry) : stated) !== undefined;
  });
  // Another kind of rule or law brings controls of its own.
  const kinds = paths.flatMap((path) => path.match(/^\w+\.(?=kind$)/) ?? []);
  const isTilt = ["gibbs", "online"].includes(current.algorithm.kind);
  return controlPaths
    .filter((path) => paths.includes(path) || kinds.some((field) => path.startsWith(field)))
    .filter((path) => isTilt || !/^algorithm\.(lambda|reference)$/.test(path));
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
    this.document = new ScenarioDocument(this.instance.scenario);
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
