// The controls for the inputs, the truth and the noise.

import { html, nothing } from "lit";
import type { FullRegressionScenario, RegressionPicture, Truth } from "#package";
import { proposalNote } from "../../../base/fields/history-bar.ts";
import { labelledMenu } from "../../../base/ui/choices.ts";
import { type ControlTable, logSlider, slider } from "../../common/controls.ts";
import { earlierValue } from "../../common/earlier.ts";
import { rounded } from "../dataset.ts";
import "./formula-field.ts";
import { inner, list, type RegressionTarget, setFromPicture } from "./parts.ts";

function inputsControl(at: RegressionTarget): unknown {
  const { document, path } = at;
  const { inputs } = at.scenario;
  const isListed = Array.isArray(inputs);
  const choose = () =>
    isListed
      ? document.set(path, { count: inputs.length, from: inputs[0], to: inputs.at(-1) })
      : setFromPicture(at, (picture) => picture.inputs.map(rounded));
  const forms = [
    ["even", "evenly spaced"],
    ["listed", "listed"],
  ] as const;
  const end = (name: string, label: string) => slider(inner(at, name), label, -10, 10, 0.5);
  return [
    labelledMenu("Inputs", forms, isListed ? "listed" : "even", choose),
    proposalNote(document, path),
    isListed
      ? list(at, "Inputs x", "input", true)
      : [end("from", "First input"), end("to", "Last input")],
  ];
}

/** They suit inputs from −1 to 1. */
const readyTruths = {
  "sin(4x + 1)": "a wave",
  "sin(pi x)": "one period of a sine",
  "0.8 x": "a line",
  "2x^2 - 1": "a parabola",
  "2 / (1 + 25x^2) - 1": "a peak",
  "2 abs(x) - 1": "a corner",
  "0.7 sign(x)": "a step",
  "0 x": "nothing but noise",
};

/** A truth that is listed by input has no knots, so some of its values serve. */
function knotsOf({ knots, truth }: RegressionPicture): number[] {
  const count = 9;
  const sampled = (_: unknown, index: number) =>
    truth[Math.round((index * (truth.length - 1)) / (count - 1))] ?? 0;
  const values = knots.length > 0 ? knots : Array.from({ length: count }, sampled);
  const size = Math.max(...values.map(Math.abs));
  // sin(π) is not exactly 0 in double precision.
  return values.map((value) => (Math.abs(value) < 1e-9 * size ? 0 : rounded(value)));
}

function formOf(truth: Truth): string {
  if (Array.isArray(truth)) {
    return "listed";
  }
  if ("knots" in truth) {
    return "dragged";
  }
  return Object.hasOwn(readyTruths, truth.formula) ? String(truth.formula) : "typed";
}

/** A truth of the reader's own comes back as it was left. Otherwise it starts from the one on show. */
function chooseTruth(at: RegressionTarget, form: string): void {
  const { document, path } = at;
  const { truth } = at.scenario.data;
  const earlier = earlierValue<Truth>(document, path, (value) => formOf(value) === form);
  if (earlier) {
    document.set(path, earlier);
  } else if (form === "dragged") {
    void setFromPicture(at, (picture) => ({ knots: knotsOf(picture) }));
  } else if (form === "listed") {
    void setFromPicture(at, (picture) => picture.truth.map(rounded));
  } else {
    const own = "formula" in truth ? `${truth.formula} + 0.5 x` : "x^3";
    document.set(path, { formula: form === "typed" ? own : form });
  }
}

function truthControl(at: RegressionTarget): unknown {
  const { document, path } = at;
  const { truth } = at.scenario.data;
  const forms = Object.entries({
    ...readyTruths,
    typed: "a formula of your own",
    dragged: "dragged by hand",
    listed: "listed by input",
  });
  const menu = labelledMenu("Truth", forms, formOf(truth), (form) => chooseTruth(at, form));
  let field: unknown = list(at, "Truth f", "value", true);
  if ("formula" in truth) {
    field = html`<gap-formula .document=${document} path="${path}.formula" label="f(x) ="></gap-formula>`;
  } else if ("knots" in truth) {
    field = list(inner(at, "knots"), "Knots: drag the diamonds in the figure", "knot", true);
  }
  return [menu, proposalNote(document, path), field];
}

export const dataControls: ControlTable<FullRegressionScenario> = {
  "inputs.count": (at) =>
    Array.isArray(at.scenario.inputs) ? nothing : slider(at, "Number of inputs m", 2, 60, 1),
  inputs: inputsControl,
  "data.truth": truthControl,
  "data.sigma": (at) => logSlider(at, "Noise σ", 0.01, 2),
  n: (at) => slider(at, "Responses at each input, n", 1, 20, 1),
};
