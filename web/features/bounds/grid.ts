import { type Scenario, withDefaults } from "#package";
import { reading } from "../../base/scenario/masses.ts";
import { largestQuickN } from "../../spaces/finite/editor/controls.ts";

// The values of n and λ at which the bounds are plotted. They move in whole decades, so that they
// stay the same while a slider is dragged.

const usualSampleSizes = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 100];
const temperaturesPerDecade = 4;
/** Enough for six decades. A wider range is spread more thinly, so that a sweep stays quick. */
const mostTemperatures = 25;
/** The core takes a λ from 10⁻¹² to 10¹². */
const furthestDecade = 12;

function widestGap(numbers: number[]): number {
  const finite = numbers.filter(Number.isFinite);
  return finite.length > 0 ? Math.max(...finite) - Math.min(...finite) : 0;
}

/** The size of the differences in loss that a Gibbs measure weighs against λ. */
function lossScaleOf(scenario: Scenario): number {
  const scales =
    scenario.space === "gaussian"
      ? scenario.data.covariance.map((row, axis) => reading(row[axis]))
      : scenario.loss.map((row) => widestGap(row.map(reading)));
  return Math.max(...scales);
}

/** Two decades on either side of the loss's scale, and at least one on either side of `current`. */
export function temperaturesFor(scenario: Scenario, current: number): number[] {
  const decadeOf = (value: number) => Math.round(Math.log10(value));
  const scale = [lossScaleOf(scenario), current, 1].map(decadeOf).find(Number.isFinite) ?? 0;
  const own = Number.isFinite(decadeOf(current)) ? decadeOf(current) : scale;
  const allowed = (decade: number) => Math.max(-furthestDecade, Math.min(furthestDecade, decade));
  const low = allowed(Math.min(scale - 2, own - 1));
  const high = allowed(Math.max(scale + 2, own + 1));
  const count = Math.min(mostTemperatures, temperaturesPerDecade * (high - low) + 1);
  return Array.from({ length: count }, (_, step) => {
    const power = low + ((high - low) * step) / Math.max(1, count - 1);
    // Rounded, so that a whole decade is exactly 0.01 or 100.
    return Number((10 ** power).toPrecision(12));
  });
}

/** Up to 100 while sums are quick. Closed forms cost nothing, so they go on past `current`. */
export function sampleSizesFor(scenario: Scenario, current: number): number[] {
  if (scenario.space !== "gaussian") {
    const largest = largestQuickN(withDefaults(scenario));
    return usualSampleSizes.filter((n) => n <= largest);
  }
  const sizes = [...usualSampleSizes];
  for (let reached = 100; reached < current && Number.isSafeInteger(10 * reached); reached *= 10) {
    sizes.push(3 * reached, 10 * reached);
  }
  return sizes;
}
