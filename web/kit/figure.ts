import type { Report, Result, Scenario, StatementOutline, WorkOptions } from "#wasm/index.ts";
import type { ScenarioDocument } from "../scenario/document.ts";
import type { Display } from "./display.ts";
import type { DataTable } from "./plot.ts";

/** A result, checked on a valid scenario. */
export interface Subject {
  id: string;
  scenario: Scenario;
  /** With `asPrinted`, `outline.corrected` and `result` are the printed statement's. */
  asPrinted: boolean;
  outline: StatementOutline;
  result: Result;
  quantities: Report["quantities"];
}

export interface Canvas extends Subject {
  /** In SVG units. Aim at a height of 300 or less, so that the page fits a 720-pixel screen. */
  width: number;
  display: Display;
  /** For a figure that edits the scenario. Absent where the lecturer has locked the controls. */
  document?: ScenarioDocument;
}

/** Each file of web/figures exports one of these as its default, and is known by its own name. */
export interface Figure<Data = unknown> {
  title: string;
  suits(subject: Subject): boolean;
  /** Asks the engine for what the drawing needs. */
  load(subject: Subject, options: WorkOptions): Promise<Data>;
  /** A figure with state of its own returns an element that keeps it. */
  draw(data: Data, canvas: Canvas): unknown;
  /** One sentence on what to see. */
  caption(data: Data, subject: Subject): unknown;
  table(data: Data, subject: Subject): DataTable;
}
