import { html } from "lit";
import { type FiniteScenario, type FullFiniteScenario, type Typed, withDefaults } from "#package";
import { numberOrNaN } from "../../base/scenario/typed-number.ts";
import { controlsUnder, editorGroups, group } from "../common/editor-groups.ts";
import type { PageSpace } from "../space.ts";
import { breakerFor } from "./breakers/by-hypothesis.ts";
import { conclusionValues } from "./conclusion-values.ts";
import { edit } from "./edit.ts";
import { controls } from "./editor/controls.ts";
import { sourceButtons } from "./editor/data-laws.ts";
import densityRatios from "./figures/density-ratios.ts";
import heatMap from "./figures/heat-map.ts";
import logRatio from "./figures/log-ratio.ts";
import positions from "./figures/positions.ts";
import simplex from "./figures/simplex.ts";
import supports from "./figures/supports.ts";
import tilt from "./figures/tilt.ts";
import { isQuickToCheck, largestQuickN } from "./size.ts";
import { summary } from "./summary.ts";
import "./term-details.ts";

/** The distance from the least to the greatest of the finite losses at one point. */
function spreadOf(losses: Typed[]): number {
  const values = losses.map(numberOrNaN).filter(Number.isFinite);
  return values.length > 0 ? Math.max(...values) - Math.min(...values) : 0;
}

/** Finitely many points and models, with a table of losses. */
export const finite: PageSpace<FiniteScenario, FullFiniteScenario> = {
  ...controls,
  edit,
  sizePaths: ["loss.length", "loss[0].length"],
  editor(document) {
    const data = [controlsUnder(controls, document, "n", "data"), sourceButtons(document)];
    return [
      group("Points, models and loss", controls.control(document, "loss")),
      editorGroups(controls, document, data),
    ];
  },

  figures: {
    "density-ratios": densityRatios,
    "heat-map": heatMap,
    "log-ratio": logRatio,
    positions,
    simplex,
    supports,
    tilt,
  },
  summary,
  termDetails: (scenario, term) =>
    html`<gap-term-summands .scenario=${scenario} .term=${term}></gap-term-summands>`,
  conclusionValues,

  breakerFor,
  isQuickToCheck: (scenario) => isQuickToCheck(withDefaults(scenario)),

  largestQuickN: (scenario) => largestQuickN(withDefaults(scenario)),
  lossScale: ({ loss }) => Math.max(...loss.map(spreadOf)),
  unlistedBounds: ["gaussian-sample-bound"],
};
