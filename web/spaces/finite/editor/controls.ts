import { html, nothing } from "lit";
import type { FullFiniteScenario, Typed } from "#package";
import { datasetName } from "#package";
import { htmlLabel } from "../../../base/charts/chart.ts";
import type { ScenarioDocument } from "../../../base/scenario/document.ts";
import { reading } from "../../../base/scenario/masses.ts";
import { getAt } from "../../../base/scenario/paths.ts";
import { checkbox, labelledMenu } from "../../../base/ui/choices.ts";
import { rowCount } from "../size.ts";
import "./focus-dataset.ts";
import { proposalNote } from "../../../base/fields/history-bar.ts";
import { algorithmKinds, dataKinds } from "./kinds.ts";
import "./loss-table.ts";
import type { MeasureField } from "./measure.ts";
import "./measure.ts";
import { chooseKind, tieSwitch } from "./rule-choices.ts";
import "../../../base/fields/slider.ts";

interface Target {
  document: ScenarioDocument;
  scenario: FullFiniteScenario;
  path: string;
}

/** Draws the control for one path, or nothing where the scenario has no such field. */
type Control = (target: Target) => unknown;

function temperature({ document, path }: Target, label: string): unknown {
  // Losses in large or small units move the useful range with them.
  const decades = Math.round(Math.log10(reading(getAt(document.original, path) as Typed)));
  const centre = Math.abs(decades) > 1 && Number.isFinite(decades) ? 10 ** decades : 1;
  return html`<gap-slider .document=${document} .path=${path} .label=${label} .min=${centre / 100} .max=${centre * 100} logarithmic></gap-slider>`;
}

function share({ document, path }: Target, label: string): unknown {
  return html`<gap-slider .document=${document} .path=${path} .label=${label}></gap-slider>`;
}

function measure(
  { document, path }: Target,
  label: string,
  names: MeasureField["names"],
  isFree = false,
): unknown {
  return document.get(path)
    ? html`<gap-measure .document=${document} .path=${path} .label=${label} .names=${names} ?free=${isFree}></gap-measure>`
    : nothing;
}

function table(
  { document, path }: Target,
  label: string,
  rowName: (row: number) => string,
  columns: string[],
): unknown {
  const columnName = (column: number) => columns[column] ?? "";
  return document.get(path)
    ? html`<gap-table .document=${document} .path=${path} .label=${label} .rowName=${rowName} .columnName=${columnName}></gap-table>`
    : nothing;
}

function flag({ document, path }: Target, label: string): unknown {
  return checkbox(htmlLabel(label), document.get(path) === true, (isOn) =>
    document.set(path, isOn || undefined),
  );
}

/** The slider stops where the sums would no longer keep up with a drag. */
export function largestQuickN(scenario: FullFiniteScenario): number {
  const rowBudget = 200_000 / (scenario.models.length + 20);
  let n = 2;
  while (n < 100 && rowCount(scenario, n + 1) <= rowBudget) {
    n++;
  }
  return n;
}

function kindMenu(
  { document, scenario }: Target,
  field: "data" | "algorithm",
  label: string,
): unknown {
  const kinds: Record<string, { text: string; start(from: FullFiniteScenario): object }> =
    field === "data" ? dataKinds : algorithmKinds;
  const options = Object.entries(kinds).map(([kind, { text }]) => [kind, text] as const);
  const choose = (kind: string) =>
    chooseKind(document, field, kind, () => kinds[kind]?.start(scenario));
  return [
    labelledMenu(label, options, scenario[field].kind, choose),
    proposalNote(document, field),
  ];
}

function gibbsRuleOf({ algorithm }: FullFiniteScenario) {
  return algorithm.kind === "gibbs" || algorithm.kind === "online" ? algorithm : undefined;
}

/** Says whose parameter it is, since a tied algorithm shares the theorems'. */
function owner(scenario: FullFiniteScenario, field: "reference" | "lambda"): string {
  const rule = gibbsRuleOf(scenario);
  return rule && rule[field] === undefined ? " (algorithm and theorems)" : " (theorems only)";
}

const controls: Record<string, Control> = {
  n: ({ document, scenario }) =>
    html`<gap-slider .document=${document} path="n" label="Sample size n" min="1" step="1" .max=${largestQuickN(scenario)}></gap-slider>`,
  loss: ({ document }) => html`<gap-loss-table .document=${document}></gap-loss-table>`,

  "data.kind": (at) => kindMenu(at, "data", "Drawn as"),
  "data.p": (at) => {
    const { data, points } = at.scenario;
    if (data.kind !== "table") {
      return measure(at, "Law of a data point P_{Z}", points);
    }
    // Named on demand, since a file may list a million datasets.
    const names = { at: (rank: number) => datasetName(points, rank, data.p.length) };
    return measure(at, "Probability of each dataset", names);
  },
  "data.initial": (at) => measure(at, "Law of the first point", at.scenario.points),
  "data.transition": (at) =>
    table(at, "Transitions", (row) => `from ${at.scenario.points[row]}`, at.scenario.points),
  "data.weights": (at) => {
    const weights = (at.document.get(at.path) ?? []) as unknown[];
    return measure(
      at,
      "Weights of the sources",
      weights.map((_, row) => `source ${row + 1}`),
    );
  },
  "data.components": (at) => table(at, "Sources", (row) => `source ${row + 1}`, at.scenario.points),

  "algorithm.kind": (at) => kindMenu(at, "algorithm", "Rule"),
  "algorithm.tied": ({ document }) => tieSwitch(document),
  "algorithm.lambda": (at) =>
    gibbsRuleOf(at.scenario)?.lambda === undefined
      ? nothing
      : temperature(at, "The algorithm's own λ"),
  "algorithm.reference": (at) => measure(at, "The algorithm's own Q", at.scenario.models, true),
  "algorithm.discount": (at) =>
    at.scenario.algorithm.kind === "online"
      ? share(at, "Weight of a point, against the next")
      : nothing,
  "algorithm.p": (at) => measure(at, "Law of the output", at.scenario.models),
  "algorithm.rows": (at) => {
    const count = (at.document.get(at.path) as unknown[] | undefined)?.length ?? 0;
    return table(
      at,
      "Law of the output",
      (rank) => datasetName(at.scenario.points, rank, count),
      at.scenario.models,
    );
  },
  "algorithm.noise": (at) => share(at, "Noise ε: chance of a random model"),

  "gibbs.lambda": (at) => temperature(at, `λ${owner(at.scenario, "lambda")}`),
  "gibbs.reference": (at) =>
    measure(at, `Reference Q${owner(at.scenario, "reference")}`, at.scenario.models, true),
  "gibbs.dependsOnData": (at) => flag(at, "Let the theorems' Q depend on the data: Q = P_{Θ|z}"),
  "worstCase.beta": (at) => temperature(at, "β of the worst case"),
  "worstCase.reference": (at) => measure(at, "Reference P_{S}", at.scenario.points),
  "worstCase.dependsOnModel": (at) => flag(at, "Let P_{S} depend on the model: P_{S} = P_{Z|θ}"),

  "focus.dataset": ({ document, scenario }) =>
    html`<gap-focus-dataset .document=${document} .names=${scenario.points}></gap-focus-dataset>`,
  "focus.model": ({ document, scenario, path }) => {
    const options = scenario.models.map((name, index) => [String(index), name] as const);
    const chosen = String(reading(scenario.focus.model));
    return labelledMenu("Focus model θ", options, chosen, (model) =>
      document.set(path, Number(model)),
    );
  },
  "focus.alpha": (at) => share(at, "Weight α of P_{1} in the mixture"),
  "focus.modelMeasures[0]": (at) => measure(at, "P_{1} on the models", at.scenario.models),
  "focus.modelMeasures[1]": (at) => measure(at, "P_{2} on the models", at.scenario.models),
  "focus.pointMeasures[0]": (at) => measure(at, "P_{1} on the points", at.scenario.points),
  "focus.pointMeasures[1]": (at) => measure(at, "P_{2} on the points", at.scenario.points),
};

export const controlPaths = Object.keys(controls);

export function finiteControl(document: ScenarioDocument, path: string): unknown {
  const scenario = document.full;
  const control = controlPaths.includes(path) ? controls[path] : undefined;
  return control && scenario.space !== "gaussian" ? control({ document, scenario, path }) : nothing;
}
