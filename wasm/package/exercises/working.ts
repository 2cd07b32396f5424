import { describeTerms, type TermKind } from "../checking/catalogue.ts";
import { parseFormula } from "../expressions/parse.ts";
import { printExpression } from "../expressions/print.ts";
import { typeset } from "../expressions/tex.ts";
import { type OutcomePage, outcomes } from "../spaces/finite/outcomes.ts";
import { InputError, quoted } from "../support/errors.ts";
import { toNumber } from "../support/value.ts";
import { capitalised } from "../support/words.ts";
import { fillExpression } from "./draws.ts";
import { evaluateIn, holds, numbersIn, type Setting } from "./setting.ts";
import { exactly, literal, mapNames, namesIn, shown, typedForm } from "./text.ts";
import type { ExerciseBlock } from "./types.ts";

// The arithmetic of a worked solution, written out around numbers that the core computed.

/** A longer sum would not fit on a line, and only its value is given. */
const mostWrittenCells = 12;

type Row = OutcomePage["rows"][number];

function operand(number: number): string {
  return `(${typedForm(number).replace(/^-(.*)/, "-($1)")})`;
}

/** Writes the fractions inside a fraction with a slash, which is easier to read. */
function flattened(tex: string): string {
  return tex.replace(/(?<=\\frac\{|\}\{)\\frac\{(\d+)\}\{(\d+)\}(?=\})/g, "$1/$2");
}

/** Formulas that are equal to each other, and at last to their value. */
async function chain(
  expressions: string[],
  value: number,
): Promise<{ type: "formula"; text: string }> {
  const hasValue = !Number.isNaN(value);
  const readable = expressions.filter((expression) => !expression.includes("NaN"));
  const texs = await typeset([...readable, ...(hasValue ? [operand(value)] : [])]);
  const last = hasValue ? texs.pop() : "\\text{undefined}";
  const sides = flattened([...new Set(texs)].filter((tex) => tex !== last).join(" = "));
  const sign = exactly(value) === undefined && hasValue ? "\\approx" : "=";
  return { type: "formula", text: sides ? `$${sides} ${sign} ${last}$` : `$${last}$` };
}

/** An expression, or an equation that the core confirms, with its numbers put in. */
export async function workedFormula(setting: Setting, source: string): Promise<ExerciseBlock> {
  const formula = fillExpression(source, setting.values);
  const [evaluation] = await evaluateIn(setting, [formula]);
  if (evaluation?.claim && (evaluation.claim.relation !== "=" || !holds(evaluation))) {
    throw new InputError("work", `is ${quoted(source)}, but must be an equation that holds`);
  }
  const parsed = parseFormula(formula);
  const sides = [parsed.left, parsed.right].flatMap((side) => (side ? printExpression(side) : []));
  const right = sides.at(-1) ?? "";
  const names = namesIn(right);
  const numbers = await numbersIn(setting, names);
  const numeric = mapNames(right, (name) => operand(numbers[names.indexOf(name)] ?? Number.NaN));
  return chain([...sides, numeric], toNumber(evaluation?.value));
}

/** The sum over the cells for one dataset or model, where the term is of a kind that has one. */
function cellSum(kind: TermKind | undefined, row: Row): string[] {
  const [first = [], second = first] = row.masses;
  const cells = first.flatMap((mass, cell) => {
    const [a, b, cost] = [mass, second[cell], row.cost[cell]].map((each) =>
      operand(each ?? Number.NaN),
    );
    const summands: Partial<Record<TermKind, string>> = {
      risk: `${a}*${cost}`,
      divergence: `${a}*ln(${a}/${b})`,
      entropy: `${a}*ln(${operand(1 / mass)})`,
    };
    const summand = kind && summands[kind];
    return mass > 0 && summand ? [summand] : [];
  });
  return cells.length > 0 ? [cells.join("+")] : [];
}

function tuple(numbers: number[]): string {
  return `(${numbers.map(shown).join(", ")})`;
}

function measureTable(page: OutcomePage, row: Row, costTex: string | undefined): ExerciseBlock {
  const rows = page.measures.map(({ tex }, index) => [
    `$${tex}$`,
    ...(row.masses[index] ?? []).map(shown),
  ]);
  if (costTex) {
    rows.unshift([costTex, ...row.cost.map(shown)]);
  }
  return { type: "table", caption: "", head: ["", ...page.cells.map(literal)], rows };
}

function outcomeTable(
  page: OutcomePage,
  costTex: string | undefined,
  hasSummand: boolean,
): ExerciseBlock {
  const measures = page.measures.map(({ tex }) => `$${tex}$`);
  const outer = page.outer === "histogram" ? "Counts" : capitalised(page.outer);
  return {
    type: "table",
    caption: `Each list runs over ${page.cells.map(literal).join(", ")}`,
    head: [
      outer,
      "Probability",
      ...(costTex ? [costTex] : []),
      ...measures,
      ...(hasSummand ? ["Value"] : []),
    ],
    rows: page.rows.map((row) => [
      literal(row.label),
      shown(row.weight),
      ...(costTex ? [tuple(row.cost)] : []),
      ...row.masses.map(tuple),
      ...(hasSummand ? [shown(row.summand)] : []),
    ]),
  };
}

/** A term from its definition: the measures in it, and its sum. */
export async function workedSum(setting: Setting, source: string): Promise<ExerciseBlock[]> {
  const page = await outcomes(setting.scenario, { term: source }, setting.options);
  const [[term], [value = Number.NaN]] = await Promise.all([
    describeTerms([source]),
    numbersIn(setting, [source]),
  ]);
  const name = term?.name ?? source;
  const [first] = page.rows;
  if (!first || page.total > page.rows.length || page.cells.length > mostWrittenCells) {
    return [await chain([name], value)];
  }
  // A cross risk takes its cost from another dataset or model than the row's.
  const isCrossRisk = term?.kind === "crossRisk" || term?.kind === "crossDatasetRisk";
  const usesCost = !term?.isInformation && !isCrossRisk;
  const cost =
    page.outer === "model" ? "$\\ell(\\cdot,\\theta)$" : "$\\mathsf{L}(\\mathbf{z},\\cdot)$";
  const costTex = usesCost ? cost : undefined;
  if (term?.scope === "atDataset" || term?.scope === "atModel") {
    return [
      measureTable(page, first, costTex),
      await chain([name, ...cellSum(term?.kind, first)], value),
    ];
  }
  const hasSummands = page.rows.every(({ summand }) => !Number.isNaN(summand));
  const weighted = page.rows.map(({ weight, summand }) => `${operand(weight)}*${operand(summand)}`);
  const blocks = [outcomeTable(page, costTex, hasSummands)];
  const firstRow = cellSum(term?.kind, first);
  if (firstRow.length > 0) {
    const { text } = await chain(firstRow, first.summand);
    blocks.push({ type: "formula", text: `In the first row: ${text}` });
  }
  return [...blocks, await chain([name, weighted.join("+")], value)];
}
