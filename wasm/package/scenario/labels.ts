// A program or a file's author needs a fault's path. A reader of the page needs the field's label.

import { type InputError, quoted } from "../support/errors.ts";
import { capitalised } from "../support/words.ts";
import { fieldOf } from "./shapes.ts";

/** Each field's label, and then what each of its indices counts. */
const fieldLabels = new Map<string, string[]>(
  Object.entries({
    n: ["the sample size n"],
    points: ["the list of points", "name"],
    models: ["the list of models", "name"],
    loss: ["the loss", "point", "model"],
    data: ["the law of the data"],
    "data.kind": ["the way that data are drawn"],
    "data.p": ["the law of the data", "point"],
    "data.initial": ["the law of the first point", "point"],
    "data.transition": ["the table of transitions", "point", "point"],
    "data.weights": ["the weighting of the sources", "source"],
    "data.components": ["the table of sources", "source", "point"],
    algorithm: ["the algorithm"],
    "algorithm.kind": ["the algorithm's rule"],
    "algorithm.lambda": ["the algorithm's own λ"],
    "algorithm.reference": ["the algorithm's own Q", "model"],
    "algorithm.discount": ["the weight of a point against the next"],
    "algorithm.p": ["the law of the output", "model"],
    "algorithm.rows": ["the law of the output", "dataset", "model"],
    "algorithm.noise": ["the noise ε"],
    "algorithm.gain": ["the gain on the sample mean"],
    "algorithm.offset": ["the offset", "coordinate"],
    "algorithm.covariance": ["the covariance of the noise", "row", "column"],
    "gibbs.lambda": ["the temperature λ"],
    "gibbs.reference": ["the reference Q", "model"],
    "worstCase.beta": ["the worst case's β"],
    "worstCase.reference": ["the worst case's reference", "point"],
    "focus.dataset": ["the focus dataset", "position", "coordinate"],
    "focus.model": ["the focus model θ", "coordinate"],
    "focus.alpha": ["the weight α"],
    "focus.modelMeasures": ["the pair of measures on the models"],
    "focus.modelMeasures[0]": ["P₁ on the models", "model"],
    "focus.modelMeasures[1]": ["P₂ on the models", "model"],
    "focus.pointMeasures": ["the pair of measures on the points"],
    "focus.pointMeasures[0]": ["P₁ on the points", "point"],
    "focus.pointMeasures[1]": ["P₂ on the points", "point"],
  }),
);

/** The points of the dataset at this rank, in a table with a row for each of `count` datasets. */
export function datasetName(points: readonly string[], rank: number, count: number): string {
  const length = Math.round(Math.log(count) / Math.log(points.length));
  const n = Number.isFinite(length) && length > 0 ? length : 1;
  const pointAt = (place: number) => Math.floor(rank / points.length ** (n - 1 - place));
  return Array.from({ length: n }, (_, place) => points[pointAt(place) % points.length]).join(", ");
}

function labelOfField(field: string): string[] | undefined {
  const [, measure = "", parameter] = field.match(/^(.*)\.(mean|covariance)$/) ?? [];
  const [owner] = fieldLabels.get(measure) ?? [];
  const counted = parameter === "mean" ? ["coordinate"] : ["row", "column"];
  return (
    fieldLabels.get(field) ?? (owner ? [`the ${parameter} of ${owner}`, ...counted] : undefined)
  );
}

/** The scenario may be the bad input itself, so nothing is assumed of its shape. */
function entryName(thing: string, index: number, field: string, scenario: unknown): string {
  const isByDataset =
    thing === "dataset" ||
    (field === "data.p" && fieldOf(fieldOf(scenario, "data"), "kind") === "table");
  const names = fieldOf(scenario, isByDataset ? "points" : `${thing}s`);
  const numbered = `${isByDataset ? "dataset" : thing} ${index + 1}`;
  if (!Array.isArray(names)) {
    return numbered;
  }
  const table = field.split(".").reduce(fieldOf, scenario);
  const name =
    isByDataset && Array.isArray(table) ? datasetName(names, index, table.length) : names[index];
  return name ? quoted(String(name)) : numbered;
}

/** The words for a path, or `undefined` if it names no field of a scenario. */
function labelOf(path: string, scenario: unknown): string | undefined {
  const field = path.replace(/(?<!Measures)(\[\d+\])+$/, "");
  const [label, ...things] = labelOfField(field) ?? [];
  const indices = path.slice(field.length).match(/\d+/g) ?? [];
  const entries = indices.map((index, depth) =>
    entryName(things[depth] ?? "entry", Number(index), field, scenario),
  );
  return label && entries.length > 0 ? `${label} at ${entries.join(" and ")}` : label;
}

/** The rule that a field breaks, with labels for any other fields that it mentions. */
export function labelledDetail({ detail }: Pick<InputError, "detail">, scenario?: unknown): string {
  const quotationOrPath = /“[^”]*”|\b\w+(\.\w+|\[\d+\])+/g;
  return detail.replace(quotationOrPath, (found) => labelOf(found, scenario) ?? found);
}

/** The error's message with labels for its paths. The scenario gives its points and models names. */
export function labelledMessage(error: InputError, scenario?: unknown): string {
  const label = labelOf(error.path, scenario);
  const subject = label ? capitalised(label) : error.path;
  return `${subject} ${labelledDetail(error, scenario)}`.trimStart();
}
