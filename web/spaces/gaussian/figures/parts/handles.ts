import type { GaussianComponent, Scenario } from "#package";
import type { Point } from "../../../../base/charts/chart.ts";
import { bellOf, covarianceThrough, heightAt, onEllipse } from "./shapes.ts";

/** A point of the figure that the reader can move. */
export interface Handle {
  at: Point;
  /** What moving it changes, as in "the centre". */
  role: string;
  isCentre: boolean;
  /** The path inside the measure, and its value once the handle is at `to`. */
  edit(to: Point): [path: string, value: unknown];
}

function onLine(component: GaussianComponent): Handle[] {
  const bell = bellOf(component);
  const { centre, deviation } = bell;
  const onCurve = (x: number): Point => [x, heightAt([bell], x)];
  // One move narrows the bell 20 times at most, so the variance stays positive.
  const varianceAt = (x: number) => Math.max(x - centre, deviation / 20) ** 2;
  return [
    { at: onCurve(centre), role: "mean", isCentre: true, edit: ([x]) => [".mean", [x]] },
    {
      at: onCurve(centre + deviation),
      role: "width",
      isCentre: false,
      edit: ([x]) => [".covariance", [[Number(varianceAt(x).toPrecision(3))]]],
    },
  ];
}

function inPlane(component: GaussianComponent): Handle[] {
  const [across = 0, up = 0, ...rest] = component.mean;
  const centre: Handle = {
    at: [across, up],
    role: "mean",
    isCentre: true,
    edit: (to) => [".mean", [...to, ...rest]],
  };
  const tip = (role: string, turn: number, other: number): Handle => ({
    at: onEllipse(component, turn),
    role,
    isCentre: false,
    edit: ([x, y]) => [".covariance", covarianceThrough([x - across, y - up], other)],
  });
  // Reshaping two coordinates of many could leave the whole covariance indefinite.
  return rest.length > 0
    ? [centre]
    : [
        centre,
        tip("long axis", 0, component.minor),
        tip("short axis", Math.PI / 2, component.major),
      ];
}

export function handlesOf(component: GaussianComponent): Handle[] {
  return component.mean.length === 1 ? onLine(component) : inPlane(component);
}

/** The field that a measure is read from. A measure that is computed has none. */
export function pathOf(name: string, isOnModels: boolean, scenario: Scenario): string | undefined {
  const pair = isOnModels ? "focus.modelMeasures" : "focus.pointMeasures";
  const paths: Record<string, string | undefined> = {
    Q: scenario.gibbs?.dependsOnData ? undefined : "gibbs.reference",
    PS: scenario.worstCase?.dependsOnModel ? undefined : "worstCase.reference",
    PZ: "data",
    P1: `${pair}[0]`,
    P2: `${pair}[1]`,
  };
  return paths[name];
}
