import type * as Bound from "#core/module.js";
import { callCore } from "../core.ts";
import { calculate } from "../expressions/number.ts";
import { parseExpression } from "../expressions/parse.ts";
import { isRecord } from "../scenario/shapes.ts";
import { InputError } from "../support/errors.ts";
import type { Draw, Exercise } from "./schema.ts";
import { exactly } from "./text.ts";

export type Values = Record<string, unknown>;

/** A draw that makes a poor exercise, and is to be made again. */
export class UnusableDraw extends InputError {}

export function oneOf(count: number): Bound.ExerciseDraw {
  return { kind: "integers", count: 1, lowest: 0, highest: count - 1 };
}

export function orderOf(count: number): Bound.ExerciseDraw {
  return { kind: "order", count, lowest: 0, highest: 0 };
}

/** A draw that is made once for a seed, so that redrawing cannot favour one answer. */
export async function drawOnce(
  { id = "" }: Exercise,
  seed: number,
  purpose: string,
  draw: Bound.ExerciseDraw,
): Promise<number[]> {
  const [numbers = []] = await callCore((core) =>
    core.drawNumbers(`${id}:${purpose}`, seed, 0, [draw]),
  );
  return numbers;
}

/** One request for each row. */
function requestsFor(draw: Draw): Bound.ExerciseDraw[] {
  if ("pick" in draw) {
    return [oneOf(draw.pick.length)];
  }
  const request =
    "shares" in draw
      ? { kind: "shares", count: draw.shares, lowest: draw.least ?? 1, highest: draw.of }
      : {
          kind: "integers",
          count: draw.count ?? 1,
          lowest: draw.between[0],
          highest: draw.between[1],
        };
  return Array.from({ length: draw.rows ?? 1 }, () => request);
}

function drawnValue(draw: Draw, rows: number[][]): unknown {
  if ("pick" in draw) {
    return draw.pick[rows[0]?.[0] ?? 0];
  }
  const values = rows.map((row) => {
    if ("shares" in draw) {
      return row.map((share) => exactly(share / draw.of) ?? `${share}/${draw.of}`);
    }
    return draw.count ? row : row[0];
  });
  return draw.rows ? values : values[0];
}

export async function drawValues(
  exercise: Exercise,
  seed: number,
  attempt: number,
): Promise<Values> {
  const draws = Object.entries(exercise.draw ?? {});
  const requests = draws.flatMap(([, draw]) => requestsFor(draw));
  const rows = await callCore((core) =>
    core.drawNumbers(exercise.id ?? "", seed, attempt, requests),
  );
  return Object.fromEntries(
    draws.map(([name, draw]) => [name, drawnValue(draw, rows.splice(0, requestsFor(draw).length))]),
  );
}

// `@p` is a drawn value, `@p2` its second entry, and `@L21` the first entry of its second row.
const reference = /@([A-Za-z]+)(\d*)/g;

function lookUp(values: Values, name: string, indices: string): unknown {
  let value = Object.hasOwn(values, name) ? values[name] : undefined;
  for (const index of indices) {
    value = Array.isArray(value) ? value[Number(index) - 1] : undefined;
  }
  return value;
}

function fill(text: string, values: Values, write: (value: string) => string): string {
  return text.replace(reference, (whole, name: string, indices: string) => {
    const value = lookUp(values, name, indices);
    return value === undefined ? whole : write([value].flat().join(", "));
  });
}

export function fillText(text: string, values: Values): string {
  return fill(text, values, (value) => value.replace(/^-/, "−"));
}

export function fillExpression(expression: string, values: Values): string {
  // Between drawn digits, the dot of `@a·@b` would look like a decimal point.
  const products = expression.replace(/[·⋅](?=@)|(?<=@\w+)[·⋅]/g, "*");
  return fill(products, values, (value) => (/^[\d.]+$/.test(value) ? value : `(${value})`));
}

/** `1 - @p` shows as the fraction that it comes to. */
function simplified(expression: string): string {
  try {
    return exactly(calculate(parseExpression(expression))) ?? expression;
  } catch {
    // It is a label, or else a bad number that the scenario's reader will name with its path.
    return expression;
  }
}

export function fillJson(json: unknown, values: Values): unknown {
  if (Array.isArray(json)) {
    return json.map((item) => fillJson(item, values));
  }
  if (isRecord(json)) {
    return Object.fromEntries(
      Object.entries(json).map(([name, item]) => [name, fillJson(item, values)]),
    );
  }
  if (typeof json !== "string" || !json.includes("@")) {
    return json;
  }
  const [, name = "", indices = ""] = json.match(`^${reference.source}$`) ?? [];
  return lookUp(values, name, indices) ?? simplified(fillExpression(json, values));
}
