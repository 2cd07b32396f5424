// The building blocks of a space's controls, and the controls that every space has.

import { html, nothing } from "lit";
import { type FullScenario, gibbsRuleOf } from "#package";
import { htmlLabel } from "../../base/charts/chart.ts";
import "../../base/fields/slider.ts";
import type { ScenarioDocument } from "../../base/scenario/document.ts";
import { checkbox } from "../../base/ui/choices.ts";
import type { Controls } from "../space.ts";

/** The field that a control edits. */
export interface Target<Full = FullScenario> {
  document: ScenarioDocument;
  scenario: Full;
  path: string;
}

/** For each path, what draws its control, or `nothing` where the scenario has no such field. */
export type ControlTable<Full> = Record<string, (at: Target<Full>) => unknown>;

/** `aliases` leads from a path that results and embeds name to the field that plays its part here. */
export function controlsFrom<Full>(
  table: ControlTable<Full>,
  aliases: Record<string, string> = {},
): Controls {
  const controls = new Map(Object.entries(table));
  return {
    controlPaths: [...controls.keys()],
    control(document, wanted) {
      const path = aliases[wanted] ?? wanted;
      return controls.get(path)?.({ document, scenario: document.full as Full, path }) ?? nothing;
    },
  };
}

export function slider(
  { document, path }: Target,
  label: string,
  min = 0,
  max = 1,
  step = 0.01,
): unknown {
  return html`<gap-slider .document=${document} .path=${path} .label=${label} .min=${min} .max=${max} .step=${step}></gap-slider>`;
}

export function logSlider(
  { document, path }: Target,
  label: string,
  min = 0.01,
  max = 100,
  isWhole = false,
): unknown {
  return html`<gap-slider .document=${document} .path=${path} .label=${label} .min=${min} .max=${max} .whole=${isWhole} logarithmic></gap-slider>`;
}

/** A checkbox for a field that is either `true` or left out. */
function flag({ document, path }: Target, label: string): unknown {
  const toggle = (isOn: boolean) => document.set(path, isOn || undefined);
  return checkbox(htmlLabel(label), document.get(path) === true, toggle);
}

/** Says who uses the theorems' Q or λ, since an algorithm without its own shares them. */
function usersOf({ scenario }: Target, field: "reference" | "lambda"): string {
  const rule = gibbsRuleOf(scenario);
  return rule && rule[field] === undefined ? "(algorithm and theorems)" : "(theorems only)";
}

type LabelledControl<Full> = (at: Target<Full>, label: string) => unknown;

/** How a space edits each of the things that the theorems take. */
export type TheoremEditors<Full> = Record<
  "lambda" | "beta" | "reference" | "modelLaw" | "pointLaw" | "dataset" | "model",
  LabelledControl<Full>
>;

/** The controls for the theorems' parameters and the focus, which every space has. */
export function theoremControls<Full extends FullScenario>(
  edit: TheoremEditors<Full>,
): ControlTable<Full> {
  return {
    "gibbs.lambda": (at) => edit.lambda(at, `λ ${usersOf(at, "lambda")}`),
    "gibbs.reference": (at) => edit.reference(at, `Reference Q ${usersOf(at, "reference")}`),
    "gibbs.dependsOnData": (at) => flag(at, "Let the theorems' Q depend on the data: Q = P_{Θ|z}"),
    "worstCase.beta": (at) => edit.beta(at, "β of the worst case"),
    "worstCase.reference": (at) => edit.pointLaw(at, "Reference P_{S}"),
    "worstCase.dependsOnModel": (at) => flag(at, "Let P_{S} depend on the model: P_{S} = P_{Z|θ}"),
    "focus.dataset": (at) => edit.dataset(at, "Focus dataset"),
    "focus.model": (at) => edit.model(at, "Focus model θ"),
    "focus.alpha": (at) => slider(at, "Weight α of P_{1} in the mixture"),
    "focus.modelMeasures[0]": (at) => edit.modelLaw(at, "P_{1} on the models"),
    "focus.modelMeasures[1]": (at) => edit.modelLaw(at, "P_{2} on the models"),
    "focus.pointMeasures[0]": (at) => edit.pointLaw(at, "P_{1} on the points"),
    "focus.pointMeasures[1]": (at) => edit.pointLaw(at, "P_{2} on the points"),
  };
}
