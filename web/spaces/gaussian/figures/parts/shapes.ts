import type { GaussianComponent } from "#package";
import type { Point } from "../../../../base/charts/chart.ts";

// The outlines of Gaussian measures, from the parameters that the core gives.

export type Span = readonly [from: number, to: number];

export interface Bell {
  weight: number;
  centre: number;
  deviation: number;
}

/** An ellipse is drawn at this many standard deviations. */
const ellipseReach = 2;

export function bellOf({ weight, mean, major }: GaussianComponent): Bell {
  return { weight, centre: mean[0] ?? 0, deviation: major };
}

export function heightAt(bells: readonly Bell[], x: number): number {
  const heights = bells.map(({ weight, centre, deviation }) => {
    const standard = (x - centre) / deviation;
    return (weight * Math.exp(-(standard ** 2) / 2)) / (deviation * Math.sqrt(2 * Math.PI));
  });
  return heights.reduce((total, height) => total + height, 0);
}

function spaced([from, to]: Span, intervals: number): number[] {
  return Array.from({ length: intervals + 1 }, (_, at) => from + ((to - from) * at) / intervals);
}

/** With extra points around each centre, so that a narrow bell keeps its shape. */
export function bellCurve(bells: readonly Bell[], span: Span): Point[] {
  const near = bells.flatMap(({ centre, deviation }) =>
    spaced([centre - 4 * deviation, centre + 4 * deviation], 64),
  );
  return [...spaced(span, 60), ...near.filter((x) => x > span[0] && x < span[1])]
    .sort((left, right) => left - right)
    .map((x) => [x, heightAt(bells, x)]);
}

/** The point of the ellipse that is `turn` radians on from the tip of its major axis. */
export function onEllipse({ mean, major, minor, angle }: GaussianComponent, turn: number): Point {
  const along = ellipseReach * major * Math.cos(turn);
  const across = ellipseReach * minor * Math.sin(turn);
  return [
    (mean[0] ?? 0) + along * Math.cos(angle) - across * Math.sin(angle),
    (mean[1] ?? 0) + along * Math.sin(angle) + across * Math.cos(angle),
  ];
}

export function ellipseCurve(component: GaussianComponent): Point[] {
  return spaced([0, 2 * Math.PI], 96).map((turn) => onEllipse(component, turn));
}

/** The covariance whose ellipse has one axis ending at `tip`, and `other` as its other deviation. */
export function covarianceThrough([x, y]: Point, other: number): number[][] {
  const angle = Math.atan2(y, x);
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  // A flatter ellipse would not stay positive definite once its entries are rounded.
  const own = Math.min(20 * other, Math.max(other / 20, Math.hypot(x, y) / ellipseReach));
  const rounded = (value: number) => Number(value.toPrecision(4));
  // Adding 0 turns −0 into 0.
  const shared = rounded((own ** 2 - other ** 2) * Number((cosine * sine).toFixed(6))) + 0;
  return [
    [rounded((own * cosine) ** 2 + (other * sine) ** 2), shared],
    [shared, rounded((own * sine) ** 2 + (other * cosine) ** 2)],
  ];
}
