import {
  type StatementOutline,
  sharedOutlines,
  type TermOutline,
  titleOf,
} from "../checking/catalogue.ts";
import { relationTex, typeset } from "../expressions/tex.ts";
import { InputError, quoted } from "../support/errors.ts";
import { fillExpression, fillText } from "./draws.ts";
import type { Step } from "./schema.ts";
import { numbersIn, type Setting } from "./setting.ts";
import { shown, splitAtTex } from "./text.ts";
import type { ExerciseBlock, RichText } from "./types.ts";
import { workedFormula, workedSum } from "./working.ts";

/** An expression or a claim, typeset. */
export async function formulaOf(setting: Setting, expression: string): Promise<RichText> {
  const [tex] = await typeset([fillExpression(expression, setting.values)]);
  return `$${tex}$`;
}

/** Fills in `@draws`, `{{values}}` and `[[formulas]]`. Inside TeX, only the first is looked for. */
export async function textOf(setting: Setting, source: string): Promise<RichText> {
  const pieces = splitAtTex(source).flatMap((part, index) =>
    index % 2 === 1 ? `$${part}$` : part.split(/(\[\[[^[\]]+\]\]|\{\{[^{}]+\}\})/),
  );
  const isValue = (piece: string) => /^\{\{[^{}]+\}\}$/.test(piece);
  const inside = (piece: string) => piece.slice(2, -2);
  // One pass over the scenario gives all the values.
  const numbers = await numbersIn(setting, pieces.filter(isValue).map(inside));
  const filled = pieces.map((piece) => {
    if (isValue(piece)) {
      return shown(numbers.shift() ?? Number.NaN);
    }
    const isFormula = /^\[\[[^[\]]+\]\]$/.test(piece);
    return isFormula ? formulaOf(setting, inside(piece)) : fillText(piece, setting.values);
  });
  return (await Promise.all(filled)).join("");
}

export async function outlineOf(id: string): Promise<StatementOutline> {
  const outline = (await sharedOutlines()).find((each) => each.id === id);
  if (!outline) {
    throw new InputError("result", `is ${quoted(id)}, but must be an id such as theorem-14`);
  }
  return outline;
}

async function statementOf(id: string): Promise<ExerciseBlock[]> {
  const { corrected, printed } = await outlineOf(id);
  const side = (terms: TermOutline[]) =>
    terms.map(({ tex, sign }, index) => (index > 0 && sign > 0 ? `+ ${tex}` : tex)).join(" ") ||
    "0";
  const formulas = corrected.claims.map(
    ({ left, relation, right }) => `${side(left)} ${relationTex[relation]} ${side(right)}`,
  );
  if (corrected.conclusion) {
    formulas.push(corrected.conclusion.tex);
  }
  return [
    { type: "text", text: `${titleOf(id)}${printed ? ", as corrected in this lab" : ""}:` },
    ...formulas.map((tex) => ({ type: "formula" as const, text: `$${tex}$` })),
  ];
}

async function blocksOfStep(setting: Setting, step: Step): Promise<ExerciseBlock[]> {
  if (typeof step === "string") {
    return [{ type: "text", text: await textOf(setting, step) }];
  }
  if ("formula" in step) {
    return [{ type: "formula", text: await formulaOf(setting, step.formula) }];
  }
  if ("work" in step) {
    return [await workedFormula(setting, step.work)];
  }
  return "sum" in step ? workedSum(setting, step.sum) : statementOf(step.statement);
}

export async function blocksOf(setting: Setting, steps: Step[]): Promise<ExerciseBlock[]> {
  const blocks: ExerciseBlock[] = [];
  for (const step of steps) {
    blocks.push(...(await blocksOfStep(setting, step)));
  }
  return blocks;
}
