import { scaleLog } from "d3-scale";
import { html, svg, type TemplateResult } from "lit";
import { anchorWithin } from "../../../base/charts/marks.ts";
import { formatNumber } from "../../../base/ui/display.ts";

/** A ruler that shows how far β is from the threshold at which the worst case ceases to exist. */
export function thresholdRuler(beta: number, threshold: number, width: number): TemplateResult {
  const start = 8;
  const end = width - 14;
  const x = scaleLog([threshold / 4, threshold * 16], [start, end]).clamp(true);
  const edge = x(threshold);
  const place = x(beta);
  const limit = formatNumber(threshold);
  const hatches = Array.from({ length: Math.floor((edge - start) / 6) }, (_, index) => {
    const left = edge - 6 * index;
    return svg`<line x1=${left} x2=${left - 5} y1="17" y2="25" stroke="var(--bad)" />`;
  });
  const anchor = anchorWithin(place, start + 40, end - 40);
  return html`<svg role="img" width=${width} viewBox="0 0 ${width} 42"
    aria-label="β is ${formatNumber(beta)}. The worst case exists when β is above ${limit}.">
    ${hatches}
    <line x1=${edge} x2=${end} y1="21" y2="21" stroke="var(--term-1)" stroke-width="3" />
    <line x1=${edge} x2=${edge} y1="14" y2="28" stroke="var(--ink)" />
    <circle cx=${place} cy="21" r="5" stroke="var(--paper)" />
    <text x=${place} y="11" text-anchor=${anchor}>β = ${formatNumber(beta)}</text>
    <text x=${start} y="39" fill="var(--muted)">none</text>
    <text x=${edge} y="39" text-anchor="middle">${limit}</text>
    <text x=${end} y="39" text-anchor="end" fill="var(--muted)">the worst case exists</text>
  </svg>`;
}
