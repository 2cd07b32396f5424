import { nothing, svg } from "lit";
import type { GaussianComponent, GaussianMeasure } from "#package";
import { curve, type Point, type Scale, type Stroke } from "../../../../base/charts/chart.ts";
import { bellCurve, bellOf, ellipseCurve, type Span } from "./shapes.ts";

function shaded(points: readonly Point[], x: Scale, y: Scale, { colour }: Stroke): unknown {
  const corners = points.map((point) => `${x(point[0])},${y(point[1])}`).join(" ");
  return svg`<polygon points=${corners} fill=${colour} opacity="0.08" />`;
}

/** A point mass has no density, and is drawn as an arrow. */
function spike(at: number, x: Scale, y: Scale, { colour }: Stroke): unknown {
  const [bottom = 0, top = 0] = y.range();
  return svg`<path d="M${x(at)} ${bottom}V${top + 3}m-4 8l4 -8l4 8" fill="none" stroke=${colour} stroke-width="2.5" />`;
}

function onLine(components: GaussianComponent[], x: Scale, y: Scale, stroke: Stroke): unknown {
  const bells = components.map(bellOf);
  const [first] = bells;
  if (first?.deviation === 0) {
    return spike(first.centre, x, y, stroke);
  }
  const span = x.domain() as unknown as Span;
  const points = bellCurve(bells, span);
  const area: Point[] = [[span[0], 0], ...points, [span[1], 0]];
  return [stroke.isDashed ? nothing : shaded(area, x, y, stroke), curve(points, x, y, stroke)];
}

function inPlane(component: GaussianComponent, x: Scale, y: Scale, stroke: Stroke): unknown {
  const [across = 0, up = 0] = component.mean;
  const points = ellipseCurve(component);
  return [
    stroke.isDashed ? nothing : shaded(points, x, y, stroke),
    curve(points, x, y, stroke),
    svg`<circle cx=${x(across)} cy=${y(up)} r=${component.major === 0 ? 5 : 2.5} fill=${stroke.colour} />`,
  ];
}

/** A density on the line, or an ellipse for each component in the plane. */
export function measureMarks(
  { components }: GaussianMeasure,
  x: Scale,
  y: Scale,
  stroke: Stroke,
): unknown {
  if (components[0]?.mean.length === 1) {
    return onLine(components, x, y, stroke);
  }
  return components.map((component) => inPlane(component, x, y, stroke));
}
