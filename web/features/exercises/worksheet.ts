import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import {
  defaultWorksheet,
  type Exercise,
  exerciseTopics,
  InputError,
  listExercises,
  type WorksheetItem,
  type WorksheetSection,
  worksheetHtml,
  worksheetParts,
  worksheetSection,
} from "#package";
import { engine } from "../../base/engine/client.ts";
import { menu } from "../../base/ui/choices.ts";
import { Computation } from "../../base/ui/computation.ts";
import { GapElement } from "../../base/ui/element.ts";
import { download, fileButton } from "../../base/ui/files.ts";
import { routeOf } from "../../base/ui/route.ts";
import { errorNote } from "../../base/ui/status.ts";
import { blockStyles, blocks } from "./blocks.ts";
import { readExerciseFile } from "./file.ts";
import { adoptExercise, isOwnId, ownExercise, ownExerciseIds } from "./own.ts";

const views = [
  ["both", "Sheet, then key"],
  ["sheet", "Sheet only"],
  ["key", "Key only"],
] as const;

function addressWith(query: URLSearchParams, name: string, value: string): string {
  const changed = new URLSearchParams({ ...Object.fromEntries(query), [name]: value });
  return `#/worksheet?${String(changed).replaceAll("%2C", ",")}`;
}

function exerciseWithId(id: string): string | Exercise {
  const exercise = isOwnId(id) ? ownExercise(id) : id;
  if (!exercise) {
    const remedy = "Add the file under “Choose the exercises”";
    throw new InputError("", `This sheet uses an exercise file that this browser lacks. ${remedy}`);
  }
  return exercise;
}

/** The page that makes a worksheet. Its choices are in the address, so that a bookmark gives the same sheet. */
@customElement("gap-worksheet")
export class Worksheet extends GapElement {
  static override styles = [
    GapElement.styles,
    blockStyles,
    css`
      .seed { width: 7em; }
      .choices { columns: 20em; }
      fieldset { margin-bottom: 0.7em; break-inside: avoid; }
      legend { font-weight: 600; }
      details.fold { margin-top: 0.8em; border-bottom: 1px solid var(--rule); }
      .paper { max-width: 48em; }
      .paper + .paper { break-before: page; margin-top: 3em; }
      article { margin-top: 1.2em; border-top: 1px solid var(--rule); break-inside: avoid; }
      h3 { margin: 0.6em 0 0; }
      @media print { .paper { font-size: 10.5pt; } }
    `,
  ];

  @property({ attribute: false }) query = new URLSearchParams();
  @state() private refusal = "";
  /** Print or Save, if it was clicked while a new seed's numbers were being drawn. */
  @state() private waitingAction?: () => void;

  private readonly drawing = new Computation(
    this,
    () => [this.ids.join(), this.seed] as const,
    async ([, seed], options) => {
      const items: WorksheetItem[] = [];
      for (const source of this.ids.map(exerciseWithId)) {
        const instance = await engine.drawExercise(source, seed, options);
        items.push({ instance, solution: await engine.solveExercise(instance, options) });
      }
      return items;
    },
  );

  private get ids(): string[] {
    const text = this.query.get("ids") ?? "";
    const listed = text.toLowerCase().match(/[^\s,]+/g) ?? [];
    return [...new Set(this.query.has("ids") ? listed : defaultWorksheet)];
  }

  private get seed(): string {
    return this.query.get("seed") || "1";
  }

  private get shown(): string {
    return worksheetParts.find((part) => part === this.query.get("only")) ?? "both";
  }

  private set(name: string, value: string): void {
    const address = addressWith(this.query, name, value);
    this.query = routeOf(address).query;
    location.replace(address);
  }

  private toggle(id: string): void {
    const others = this.ids.filter((each) => each !== id);
    this.set("ids", (this.ids.includes(id) ? others : [...others, id]).join());
  }

  private async add(file: File): Promise<void> {
    try {
      const id = adoptExercise(await readExerciseFile(file));
      this.set("ids", [...this.ids, id].join());
      this.drawing.restart();
      this.refusal = "";
    } catch (error) {
      this.refusal = `${file.name}: ${(error as Error).message}.`;
    }
  }

  private clear(): void {
    // A new entry in the browser's history, so that Back returns to the list.
    location.hash = addressWith(this.query, "ids", "");
  }

  private chooser(): TemplateResult {
    const { ids } = this;
    const exercises = listExercises();
    const box = ({ id, title }: { id: string; title: string }) => html`<label class="choice">
      <input type="checkbox" .checked=${live(ids.includes(id))} @change=${() => this.toggle(id)} />${title}
    </label>`;
    const groups = exerciseTopics.map(
      ({ id, title }) =>
        html`<fieldset><legend>${title}</legend>${exercises.filter(({ topic }) => topic === id).map(box)}</fieldset>`,
    );
    const files = ownExerciseIds().map((id) => ({
      id,
      title: ownExercise(id)?.title || "Exercise",
    }));
    const fileGroup = html`<fieldset><legend>Your exercise files</legend>${files.map(box)}</fieldset>`;
    return html`<details class="fold">
      <summary>Choose the exercises (${ids.length} chosen)</summary>
      <p class="row">
        <button @click=${this.clear}>Clear all</button>
        ${fileButton("Add an exercise file", ".json,application/json", (file) => this.add(file))}
        <span class="small muted">They appear in the order in which you choose them.</span>
      </p>
      ${errorNote(this.refusal)}
      <div class="choices">${files.length > 0 ? fileGroup : nothing}${groups}</div>
    </details>`;
  }

  private paper({ heading, note, entries }: WorksheetSection): TemplateResult {
    const article = (entry: (typeof entries)[number]) => html`<article>
      <h3>${entry.heading}</h3>
      <code class="muted">${entry.source}</code>
      ${blocks(entry.blocks)}
    </article>`;
    return html`<section class="paper"><h2>${heading}</h2><p>${note}</p>${entries.map(article)}</section>`;
  }

  private get sections(): WorksheetSection[] {
    const { value: items = [], error } = this.drawing;
    const parts = worksheetParts.filter((part) => this.shown === "both" || this.shown === part);
    return error || items.length === 0 ? [] : parts.map((part) => worksheetSection(items, part));
  }

  private save(): void {
    const name = `worksheet-${this.seed}-${this.shown}.html`;
    download(name, worksheetHtml(this.sections), "text/html");
  }

  // The click that leaves the seed's field also changes the seed, so the button must stay enabled.
  private button(label: string, action: () => void, look = ""): TemplateResult {
    const click = () => {
      this.waitingAction = action;
    };
    return html`<button class=${look} ?disabled=${this.ids.length === 0} @click=${click}>${label}</button>`;
  }

  protected override updated(): void {
    const action = this.waitingAction;
    if (action && !this.drawing.isRunning) {
      this.waitingAction = undefined;
      if (!this.drawing.error) {
        action();
      }
    }
  }

  protected override render(): TemplateResult {
    const { error } = this.drawing;
    const reseed = ({ target }: Event) =>
      this.set("seed", (target as HTMLInputElement).value.trim());
    return html`<div class="screen-only">
        <h1>Make a worksheet</h1>
        <p class="reading">A seed always gives the same numbers, on paper and in the lab. The key starts on a new page.</p>
        <div class="row">
          <label class="row small">Seed <input class="seed" inputmode="numeric" .value=${this.seed} @change=${reseed} /></label>
          ${menu("What to print", views, this.shown, (view) => this.set("only", view))}
          ${this.button("Print", () => print(), "primary")} ${this.button("Save as HTML", () => this.save())}
        </div>
        ${this.chooser()} ${errorNote(error && `${error.message}.`)}
        ${this.ids.length === 0 ? html`<p>Choose at least one exercise.</p>` : nothing}
      </div>
      ${this.sections.map((section) => this.paper(section))}`;
  }
}
