import { html, nothing, type TemplateResult } from "lit";
import { counted, InputError, listed, type Scenario, type Typed } from "#package";
import { type Block, readBlock } from "../paste/block.ts";
import type { Headings } from "../paste/headings.ts";
import { isSeveralNumbers } from "../paste/rows.ts";
import { numberOrNaN } from "../scenario/typed-number.ts";
import { checkbox } from "../ui/choices.ts";
import { errorNote } from "../ui/status.ts";
import type { DocumentElement } from "./field.ts";

interface Pasted {
  text: string;
  fill: (block: Block) => void;
  block: Block;
  before: Scenario;
  after: Scenario;
}

/** "1 / 4", "2 ln 2" and "1 +" are one cell's text, not several cells. */
function isOneValue(text: string): boolean {
  const line = text.trim();
  const isFormula = /(?:^| )[-+*/^−](?: |$)/.test(line) && !/[,;] /.test(line);
  const isOneWord = !/[ ,;]/.test(line);
  const isOneNumber = !Number.isNaN(numberOrNaN(line)) && !isSeveralNumbers(line);
  return !/[\t\r\n]/.test(line) && (isOneWord || isFormula || isOneNumber);
}

function describe({ cells, rowLabels, columnLabels, titles }: Block): string {
  const size = `${counted(cells.length, "row")} of ${counted(cells[0]?.length ?? 0, "value")}`;
  return [
    `The paste was read as ${size}.`,
    columnLabels ? `Column headings: ${listed(columnLabels, 4)}.` : "",
    rowLabels ? `Row headings: ${listed(rowLabels, 4)}.` : "",
    titles.length > 0 ? `Left out as a title: ${listed(titles, 2)}.` : "",
  ].join(" ");
}

/** Takes the blocks that are pasted into a field, says how each was read, and reads it again on request. */
export class BlockPaste {
  private last?: Pasted;
  private refusal?: { message: string; scenario: Scenario };

  constructor(
    private readonly field: DocumentElement,
    /** Whether the field is a single row or column. */
    private readonly isList: boolean,
  ) {}

  /** Hands a pasted block to `fill`, and leaves a single value to the cell's own input. */
  receive(event: ClipboardEvent, fill: (block: Block) => void): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isOneValue(text)) {
      event.preventDefault();
      this.attempt(event, () => this.apply(text, fill));
    }
  }

  /** Runs what a paste or a click asks for, and shows the message if it is refused. */
  attempt(event: Event | undefined, action: () => void): void {
    this.last = undefined;
    this.refusal = undefined;
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) {
        throw error;
      }
      event?.preventDefault();
      this.refusal = { message: error.message, scenario: this.field.document.scenario };
    }
    this.field.requestUpdate();
  }

  /** Says how the last paste was read, or why it was refused, until the next edit. */
  note(): TemplateResult {
    const { last, refusal } = this;
    const { scenario, proposal } = this.field.document;
    const isCurrent = last && last.after === (proposal?.scenario ?? scenario);
    return html`${errorNote(refusal?.scenario === scenario ? refusal.message : "")}
      ${isCurrent ? this.explanation(last) : nothing}`;
  }

  private apply(text: string, fill: Pasted["fill"], headings?: Headings): void {
    const { document } = this.field;
    const block = readBlock(text, this.isList, headings);
    const before = document.scenario;
    // Set first, so that a block that does not fit can still be read another way.
    this.last = { text, fill, block, before, after: before };
    if (!block.cells[0]?.length) {
      throw new InputError("", "The paste has no values.");
    }
    fill(block);
    this.last.after = document.proposal?.scenario ?? document.scenario;
  }

  private readAgain({ text, fill, before }: Pasted, headings: Headings): void {
    const { document } = this.field;
    if (document.scenario !== before) {
      document.undo();
    } else if (document.proposal) {
      document.settleProposal(false);
    }
    this.attempt(undefined, () => this.apply(text, fill, headings));
  }

  private explanation(pasted: Pasted): TemplateResult {
    const { inFirstRow, inFirstColumn, doubtful } = pasted.block.headings;
    const choose = (change: Partial<Headings>) =>
      this.readAgain(pasted, { inFirstRow, inFirstColumn, ...change });
    const doubt = html`<strong>Check the first ${doubtful}: it could be headings or values.</strong>`;
    return html`<div class="notice">
      <span role="status">${describe(pasted.block)} ${doubtful ? doubt : nothing}</span>
      <div class="row">
        ${checkbox("The first row is headings", inFirstRow, (isOn) => choose({ inFirstRow: isOn }))}
        ${checkbox("The first column is headings", inFirstColumn, (isOn) => choose({ inFirstColumn: isOn }))}
      </div>
    </div>`;
  }
}

/** The table with the block laid over it. Refuses a block that does not fit. */
export function overlay(table: Typed[][], cells: string[][], top: number, left: number): Typed[][] {
  const [rows, columns] = [table.length - top, (table[0]?.length ?? 0) - left];
  const width = cells[0]?.length ?? 0;
  if (cells.length > rows || width > columns) {
    const sizes = `is ${cells.length} × ${width}, but there is room for ${rows} × ${columns}`;
    throw new InputError("", `The pasted block ${sizes} from this cell.`);
  }
  return table.map((row, down) =>
    row.map((cell, across) => cells[down - top]?.[across - left] ?? cell),
  );
}
