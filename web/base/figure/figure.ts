import type { Report, Result, Scenario, StatementOutline, WorkOptions } from "#package";
import type { DataTable } from "../export/csv.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import type { Display } from "../ui/display.ts";
import type { FigureChoices } from "./choices.ts";

/** What a figure or a panel is about: one result, checked on a valid scenario. */
export interface Subject {
  id: string;
  scenario: Scenario;
  /** With `asPrinted`, `outline.corrected` and `result` are the printed statement's. */
  asPrinted: boolean;
  outline: StatementOutline;
  result: Result;
  quantities: Report["quantities"];
}

/** A subject as the reader sees it. A figure's drawing and its table both follow this. */
export interface ShownSubject extends Subject {
  display: Display;
  choices: FigureChoices;
}

/** What a figure is given to draw with. */
export interface Canvas extends ShownSubject {
  /** In SVG units. Aim at a height of 300 or less, so that the page fits a 720-pixel screen. */
  width: number;
  /** For a figure that edits the scenario. Absent where the lecturer has locked the controls. */
  document?: ScenarioDocument;
}

/** A figure of a result. A space lists its own, and lab/figures/registry.ts those of every space. */
export interface Figure<Data = unknown> {
  title: string;
  /** Whether the menu of figures offers it for this result. */
  suits(subject: Subject): boolean;
  /** Asks the engine for what the drawing needs. */
  load(subject: Subject, options: WorkOptions): Promise<Data>;
  /** Whatever the reader can choose in it goes in `canvas.choices`, so that a link carries it. */
  draw(data: Data, canvas: Canvas): unknown;
  /** One sentence on what to see. */
  caption(data: Data, subject: Subject): unknown;
  /** Information is in the unit on screen, which its heading names. */
  table(data: Data, subject: ShownSubject): DataTable | Promise<DataTable>;
}
