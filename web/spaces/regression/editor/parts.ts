// What the controls of regression share.

import { html, type TemplateResult } from "lit";
import type { FullRegressionScenario, RegressionPicture } from "#package";
import { engine } from "../../../base/engine/client.ts";
import type { Target } from "../../common/controls.ts";
import "./list-field.ts";

export type RegressionTarget = Target<FullRegressionScenario>;

export function list(
  { document, path }: Target,
  label: string,
  entry: string,
  isResizable = false,
): TemplateResult {
  return html`<gap-list .document=${document} .path=${path} .label=${label} .entry=${entry} .resizable=${isResizable}></gap-list>`;
}

/** The same target, at a field inside it. */
export function inner<At extends Target>(at: At, name: string): At {
  return { ...at, path: `${at.path}.${name}` };
}

/**
 * Sets a field to numbers that the core now works out by itself, so that the reader can edit them.
 * A scenario with a fault has no such numbers, and the field says so.
 */
export async function setFromPicture(
  { document, path }: Target,
  numbersIn: (picture: RegressionPicture) => unknown,
): Promise<void> {
  const { scenario } = document;
  try {
    const picture = await engine.regressionPicture(scenario);
    if (scenario === document.scenario) {
      document.set(path, numbersIn(picture));
    }
  } catch (error) {
    document.apply(path, () => {
      throw error;
    });
  }
}
