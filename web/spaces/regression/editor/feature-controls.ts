import { html, nothing } from "lit";
import {
  degreeRange,
  type FullRegressionScenario,
  featureCount,
  inputCount,
  isRegressionSize,
  resizedList,
  type Typed,
} from "#package";
import { type ControlTable, logSlider, slider } from "../../common/controls.ts";
import { type KindOption, kindMenu } from "../../common/kind-menu.ts";
import { range } from "../../common/lists.ts";
import "./feature-table.ts";
import type { RegressionTarget } from "./parts.ts";

/** Each kind starts with about as many features as there are now. */
function kindsFor(scenario: FullRegressionScenario): KindOption[] {
  const sizeOr = (size: number, usual: number) => (isRegressionSize(size) ? size : usual);
  const count = sizeOr(featureCount(scenario), 4);
  const line = () => range(sizeOr(inputCount(scenario), 1)).map((index) => [1, index]);
  return [
    { kind: "polynomial", title: "polynomials", start: () => ({ degree: count - 1 }) },
    {
      kind: "fourier",
      title: "Fourier: sines and cosines",
      start: () => ({ degree: Math.floor((count - 1) / 2) }),
    },
    { kind: "radial", title: "radial bumps", start: () => ({ count }) },
    { kind: "table", title: "a table", start: () => ({ rows: line() }) },
  ];
}

function featureTable({ document, path }: RegressionTarget, rows: Typed[][]): unknown {
  const width = rows[0]?.length ?? 0;
  const height = inputCount(document.full as FullRegressionScenario);
  const resize = (rowCount: number, columnCount: number) => () =>
    document.set(
      path,
      range(rowCount).map((row) => resizedList(rows[row] ?? [], columnCount)),
    );
  const button = (label: string, rowCount: number, columnCount: number) =>
    isRegressionSize(rowCount) && isRegressionSize(columnCount)
      ? html`<button @click=${resize(rowCount, columnCount)}>${label}</button>`
      : nothing;
  return html`<gap-feature-table .document=${document} .path=${path} label="Features Φ"></gap-feature-table>
    <div class="row">
      ${button("Add a feature", rows.length, width + 1)}${button("Remove the last", rows.length, width - 1)}
      ${height === rows.length ? nothing : button(`Make it ${height} rows`, height, width)}
    </div>`;
}

/** The one slider for how many features there are, whatever their kind calls that. */
function sizeSlider(at: RegressionTarget): unknown {
  const { kind } = at.scenario.features;
  const [least, most] = degreeRange(at.scenario);
  if (kind === "radial") {
    return slider({ ...at, path: "features.count" }, "Number of bumps", least, most, 1);
  }
  const label = kind === "fourier" ? "Degree: the highest frequency" : "Degree of the polynomial";
  return kind === "table" ? nothing : slider(at, label, least, most, 1);
}

export const featureControls: ControlTable<FullRegressionScenario> = {
  "features.kind": ({ document, scenario }) =>
    kindMenu(document, "features", "Features", kindsFor(scenario)),
  "features.degree": sizeSlider,
  "features.width": (at) =>
    at.scenario.features.kind === "radial"
      ? logSlider(at, "Width of a bump, in spacings", 0.1, 4)
      : nothing,
  "features.rows": (at) =>
    at.scenario.features.kind === "table" ? featureTable(at, at.scenario.features.rows) : nothing,
};
