import temml from "temml";
import { expect } from "vitest";
import { evaluate } from "#package";

export function placeholders(html, kind) {
  const found = [...html.matchAll(new RegExp(`data-${kind}="([^"]*)"`, "g"))];
  return found.map(([, text]) => text.replaceAll("&quot;", '"').replaceAll("&amp;", "&"));
}

export async function valuesOn(scenario, ...expressions) {
  return (await evaluate(scenario, expressions)).map(({ value }) => value);
}

/** Its TeX renders, its numbers are computed and finite, and no decimal is typed into it. */
export async function expectSoundProse(html, scenario?) {
  for (const source of [...placeholders(html, "tex"), ...placeholders(html, "display-tex")]) {
    temml.renderToString(source, { throwOnError: true, displayMode: true });
  }
  const expressions = placeholders(html, "value");
  const values = expressions.length > 0 ? await valuesOn(scenario, ...expressions) : [];
  expect(values.filter(Number.isFinite)).toHaveLength(expressions.length);
  expect(html.replace(/<[^>]*>/g, "")).not.toMatch(/\d\.\d|[$_*{}\\]/);
}
