import { html, nothing } from "lit";
import type { FullGaussianScenario, GaussianAlgorithm } from "#package";
import { largestDimension, roundGaussian } from "#package";
import { checkbox, labelledMenu } from "../../../base/ui/choices.ts";
import { chooseKind, tieSwitch } from "../../finite/editor/rule-choices.ts";
import "../../../base/fields/slider.ts";
import "../../../base/fields/table.ts";
import { htmlLabel } from "../../../base/charts/chart.ts";
import type { ScenarioDocument } from "../../../base/scenario/document.ts";
import { earlierValue, withAllCoordinates } from "../../../base/scenario/earlier.ts";
import { reading } from "../../../base/scenario/masses.ts";
import { mostListedPoints, startingDataset, withDimension } from "../edit.ts";
import { coordinateName } from "./fields.ts";

interface Target {
  document: ScenarioDocument;
  scenario: FullGaussianScenario;
  dimension: number;
  path: string;
}

/** Draws the control for one path, or nothing where the scenario has no such field. */
type Control = (target: Target) => unknown;

function slider({ document, path }: Target, label: string, min: number, max: number, step = 0.01) {
  return html`<gap-slider .document=${document} .path=${path} .label=${label} .min=${min} .max=${max} .step=${step}></gap-slider>`;
}

function temperature({ document, path }: Target, label: string, min = 0.01): unknown {
  return html`<gap-slider .document=${document} .path=${path} .label=${label} .min=${min} max="100" logarithmic></gap-slider>`;
}

function coordinates({ document, path }: Target, label: string): unknown {
  return document.get(path)
    ? html`<gap-coordinates .document=${document} .path=${path} .label=${label}></gap-coordinates>`
    : nothing;
}

/** On the line there is one number, which a slider suits better. */
function sliderOnLine(at: Target, label: string, min: number, max: number, cell: string): unknown {
  return at.dimension === 1 && at.document.get(at.path)
    ? slider({ ...at, path: at.path + cell }, label, min, max, 0.05)
    : coordinates(at, label);
}

function flag({ document, path }: Target, label: string): unknown {
  return checkbox(htmlLabel(label), document.get(path) === true, (isOn) =>
    document.set(path, isOn || undefined),
  );
}

function reference(at: Target, label: string): unknown {
  const { document, path, dimension } = at;
  const isFlat = document.get(path) === "lebesgue";
  const lastGaussian = () =>
    earlierValue(document, path, (value) => value !== "lebesgue") ?? roundGaussian(dimension);
  const choose = (wantsFlat: boolean) =>
    document.set(path, wantsFlat ? "lebesgue" : lastGaussian());
  return html`<div>
    ${isFlat ? nothing : coordinates(at, label)}
    ${checkbox(`${isFlat ? label : "Q"} is Lebesgue measure`, isFlat, choose)}
  </div>`;
}

function dimensionMenu({ document, scenario, dimension }: Target): unknown {
  const sizes = Array.from({ length: largestDimension }, (_, index) => String(index + 1));
  const options = sizes.map((size) => [size, size] as const);
  return labelledMenu("Dimensions", options, String(dimension), (size) =>
    document.replace(withDimension(withAllCoordinates(scenario, document.past), Number(size))),
  );
}

function ruleMenu({ document, scenario, dimension }: Target): unknown {
  const { mean, covariance } = roundGaussian(dimension, 0, 0.25);
  const shrinkage: GaussianAlgorithm = { kind: "shrinkage", gain: 1, offset: mean, covariance };
  const options = [
    ["gibbs", "Gibbs"],
    ["shrinkage", "gain · mean + offset + noise"],
  ] as const;
  return labelledMenu("Rule", options, scenario.algorithm.kind, (kind) =>
    chooseKind(document, "algorithm", kind, () => (kind === "gibbs" ? { kind } : shrinkage)),
  );
}

function isTied({ algorithm }: FullGaussianScenario, field: "reference" | "lambda"): boolean {
  return algorithm.kind === "gibbs" && algorithm[field] === undefined;
}

function owner({ scenario }: Target, field: "reference" | "lambda"): string {
  return isTied(scenario, field) ? "(algorithm and theorems)" : "(theorems only)";
}

function focusDataset({ document, scenario, path }: Target): unknown {
  const n = reading(scenario.n);
  if (!scenario.focus.dataset) {
    const canList = Number.isInteger(n) && n >= 1 && n <= mostListedPoints;
    const list = () => document.set(path, startingDataset(scenario));
    return html`<div class="row">
      <span class="small">The focus dataset is a typical one: its mean is the data's.</span>
      ${canList ? html`<button @click=${list}>Choose its points</button>` : nothing}
    </div>`;
  }
  const pointName = (row: number) => `point ${row + 1}`;
  return html`<div>
    <gap-table .document=${document} .path=${path} label="Focus dataset" .rowName=${pointName} .columnName=${coordinateName}></gap-table>
    <button @click=${() => document.set(path, undefined)}>Use a typical dataset</button>
  </div>`;
}

function ifPresent(control: Control): Control {
  return (at) => (at.document.get(at.path) === undefined ? nothing : control(at));
}

const controls: Record<string, Control> = {
  dimension: dimensionMenu,
  n: (at) => slider(at, "Sample size n", 1, 100, 1),
  data: (at) => coordinates(at, "Law of a data point P_{Z}"),

  "algorithm.kind": ruleMenu,
  "algorithm.tied": ({ document }) => tieSwitch(document),
  "algorithm.lambda": ifPresent((at) => temperature(at, "The algorithm's own λ")),
  "algorithm.reference": ifPresent((at) => reference(at, "The algorithm's own Q")),
  "algorithm.gain": ifPresent((at) => slider(at, "Gain on the sample mean", -1, 2, 0.05)),
  "algorithm.offset": (at) => sliderOnLine(at, "Offset", -3, 3, "[0]"),
  "algorithm.covariance": (at) =>
    sliderOnLine(
      at,
      `${at.dimension === 1 ? "Variance" : "Covariance"} of the noise`,
      0,
      2,
      "[0][0]",
    ),

  "gibbs.lambda": (at) => temperature(at, `λ ${owner(at, "lambda")}`),
  "gibbs.reference": (at) => reference(at, `Reference Q ${owner(at, "reference")}`),
  "gibbs.dependsOnData": (at) => flag(at, "Let the theorems' Q depend on the data: Q = P_{Θ|z}"),
  "worstCase.beta": (at) => temperature(at, "β of the worst case", 0.5),
  "worstCase.reference": (at) => coordinates(at, "Reference P_{S}"),
  "worstCase.dependsOnModel": (at) => flag(at, "Let P_{S} depend on the model: P_{S} = P_{Z|θ}"),

  "focus.dataset": focusDataset,
  "focus.model": (at) => sliderOnLine(at, "Focus model θ", -4, 4, "[0]"),
  "focus.alpha": (at) => slider(at, "Weight α of P_{1} in the mixture", 0, 1),
  "focus.modelMeasures[0]": (at) => coordinates(at, "P_{1} on the models"),
  "focus.modelMeasures[1]": (at) => coordinates(at, "P_{2} on the models"),
  "focus.pointMeasures[0]": (at) => coordinates(at, "P_{1} on the points"),
  "focus.pointMeasures[1]": (at) => coordinates(at, "P_{2} on the points"),
};

export const gaussianControlPaths = Object.keys(controls);

/** What plays the part of a finite scenario's field. */
const counterparts = new Map([
  ["data.p", "data"],
  ["algorithm.noise", "algorithm.covariance"],
]);

/** The control for a path, which may be that of a finite scenario's field. */
export function gaussianControl(document: ScenarioDocument, wanted: string): unknown {
  const scenario = document.full;
  const path = counterparts.get(wanted) ?? wanted;
  const control = gaussianControlPaths.includes(path) ? controls[path] : undefined;
  if (!control || scenario.space !== "gaussian") {
    return nothing;
  }
  return control({ document, scenario, dimension: scenario.data.mean.length, path });
}
