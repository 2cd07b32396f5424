// A normal measure here may have 200 coordinates, so it is usually given by two numbers.

import { html, nothing } from "lit";
import { isRegressionSize, isTruthWord, type RegressionMeasure, type Typed } from "#package";
import { htmlLabel } from "../../../base/charts/chart.ts";
import "../../../base/fields/table.ts";
import { menu } from "../../../base/ui/choices.ts";
import { logSlider, slider, type Target } from "../../common/controls.ts";
import { earlierValue } from "../../common/earlier.ts";
import { range } from "../../common/lists.ts";
import { faultsAt } from "../../common/normal/controls.ts";
import { inner, list } from "./parts.ts";

/** A multiple of Id, or a whole table if the scenario's file gave one. */
export function covariance(at: Target, label: string, least = 1e-4, most = 100): unknown {
  const { document, path } = at;
  const value = document.get(path) as RegressionMeasure["covariance"];
  if (!Array.isArray(value)) {
    return logSlider(at, label, least, most);
  }
  return html`<div>
    <gap-table .document=${document} .path=${path} .label=${label.replace(/variance/i, "covariance")}></gap-table>
    <button @click=${() => document.set(path, value[0]?.[0] ?? 1)}>Use one variance</button>
  </div>`;
}

function formOf(mean: unknown): string {
  if (Array.isArray(mean)) {
    return "listed";
  }
  return isTruthWord(mean) ? "truth" : "level";
}

/** A measure with `size` coordinates. Only one on the points can be centred on the truth. */
export function measure(at: Target, label: string, size: number, isOnPoints: boolean): unknown {
  const { document } = at;
  const meanAt = inner(at, "mean");
  const mean = document.get(meanAt.path) as RegressionMeasure["mean"];
  const form = formOf(mean);
  const level = form === "level" ? (mean as Typed) : 0;
  const choose = (chosen: string) => {
    const listed = range(isRegressionSize(size) ? size : 1).map(() => level);
    const fresh = { level, listed, truth: "truth" }[chosen];
    const earlier = earlierValue(document, meanAt.path, (value) => formOf(value) === chosen);
    document.set(meanAt.path, earlier ?? fresh);
  };
  const forms = Object.entries({
    ...((isOnPoints || form === "truth") && { truth: "around the truth" }),
    level: "one mean for all",
    listed: "a mean for each",
  });
  // The group's own name is on show, so the fields inside it are named by its symbol alone.
  const symbol = label.match(/Q|P_\{.*?\}/)?.[0] ?? "";
  const plainLabel = label.replace(/_\{(.*?)\}/g, "$1");
  return html`<div role="group" aria-label=${plainLabel}>
    <div class="row"><span>${htmlLabel(label)}</span>${menu(`${plainLabel}: its mean`, forms, form, choose)}</div>
    ${form === "truth" ? faultsAt(meanAt) : nothing}
    ${form === "level" ? slider(meanAt, `Mean of ${symbol}`, -1, 1, 0.02) : nothing}
    ${form === "listed" ? list(meanAt, `Mean of ${symbol}`, "coordinate") : nothing}
    ${covariance(inner(at, "covariance"), `Variance of ${symbol}`)}
  </div>`;
}
