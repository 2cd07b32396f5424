import { html, nothing, svg, type TemplateResult } from "lit";
import { type Claim, toNumber } from "#package";
import { seriesColour } from "../../../base/text/terms.ts";

/** Where a walk from zero stands after each term of the right side. */
export function stopsOf({ terms }: Claim): number[] {
  let place = 0;
  return terms.map(({ value }) => {
    place += toNumber(value);
    return place;
  });
}

/** The terms as arrows laid head to tail, on a line from 0 to `reach`, with the left side marked. */
export function strides(claim: Claim, reach: number): TemplateResult {
  const at = (value: number) => `${(100 * value) / reach}%`;
  const stops = stopsOf(claim);
  const arrows = stops.map((to, index) => {
    const from = stops[index - 1] ?? 0;
    const level = 7 + 10 * index;
    const back = to < from ? 7 : -7;
    return Number.isFinite(from + to)
      ? svg`<g fill=${seriesColour(index)}>
          <line x1=${at(from)} x2=${at(to)} y1=${level} y2=${level} stroke=${seriesColour(index)} stroke-width="2.5" />
          <svg x=${at(to)} y=${level}><path d="M0 0L${back} -4.5V4.5Z" fill=${seriesColour(index)} /></svg>
        </g>`
      : nothing;
  });
  const goal = at(toNumber(claim.lhs));
  return html`<svg aria-hidden="true" width="100%" height="24">
    <rect width=${at(Math.max(0, toNumber(claim.lhs)))} height="24" fill-opacity="0.07" />
    <line y2="24" stroke="var(--edge)" />
    <line x1=${goal} x2=${goal} y2="24" stroke="var(--ink)" stroke-width="2" />
    ${arrows}
  </svg>`;
}
