import type { RegressionPicture, RegressionScenario } from "#package";
import { engine } from "../../../base/engine/client.ts";
import type { DataTable } from "../../../base/export/csv.ts";
import type { Figure } from "../../../base/figure/figure.ts";
import { dataPlot } from "./parts/data-plot.ts";
import { fitLayer } from "./parts/layers.ts";

/** A row for each response, and then one for each place on the curves. */
export function fitTable(picture: RegressionPicture): DataTable {
  const { inputs, truth, responses, grid, truthCurve, output } = picture;
  const points = responses.flatMap((row) =>
    row.map((value, index) => [inputs[index] ?? "", value, truth[index] ?? "", "", ""]),
  );
  const curves = grid.map((at, index) => [
    at,
    "",
    ...[truthCurve, output.centre, output.deviation].map((values) => values[index] ?? ""),
  ]);
  return {
    columns: ["x", "response", "truth", "fit", "standard deviation of the fit"],
    rows: [...points, ...curves],
  };
}

export default {
  title: "The fit",
  suits: () => true,
  load: ({ scenario }) => engine.regressionPicture(scenario),
  draw: (picture, { scenario, width, document }) =>
    dataPlot({
      picture,
      scenario: scenario as RegressionScenario,
      layer: fitLayer(picture),
      width,
      height: 260,
      document,
    }),
  caption: () =>
    "The inputs are fixed. The test risk is the fit's error on fresh responses at these same inputs.",
  table: fitTable,
} satisfies Figure<RegressionPicture>;
