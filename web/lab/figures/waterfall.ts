import { scaleLinear } from "d3-scale";
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type Claim, type ClaimOutline, type Term, type TermOutline, toNumber } from "#package";
import { extentOf, type Scale, svgLabel } from "../../base/charts/chart.ts";
import type { Canvas, Figure } from "../../base/figure/figure.ts";
import {
  isClaimInNats,
  isInNats,
  labelInSum,
  relationSigns,
  termColour,
} from "../../base/text/terms.ts";

interface Bar {
  label: string;
  colour: string;
  from: number;
  value: number;
  isTotal?: boolean;
}

function barsOf(outline: ClaimOutline, outlines: TermOutline[], terms: Term[]): Bar[] {
  let reached = 0;
  return outlines.map((term, index) => {
    const value = toNumber(terms[index]?.value);
    const label = labelInSum(term, index);
    const bar = { label, colour: termColour(outline, term.name), from: reached, value };
    reached += Number.isFinite(value) ? value : 0;
    return bar;
  });
}

function totalBar(label: string, value: Claim["lhs"]): Bar {
  return { label, colour: "var(--ink)", from: 0, value: toNumber(value), isTotal: true };
}

function allBars(outline: ClaimOutline, claim: Claim): Bar[] {
  const left = barsOf(outline, outline.left, claim.leftTerms);
  const leftSide =
    left.length === 1
      ? [totalBar(`Left side: ${left[0]?.label}`, claim.lhs)]
      : [...left, totalBar("Left side", claim.lhs)];
  const right = barsOf(outline, outline.right, claim.terms);
  return [...leftSide, ...right, totalBar("Right side", claim.rhs)];
}

/** An arrow, so that its direction shows the sign. An infinite one runs off the edge. */
function arrow(bar: Bar, x: Scale, top: number): SVGTemplateResult | typeof nothing {
  if (Number.isNaN(bar.value)) {
    return nothing;
  }
  const [start, end] = [x(bar.from), x(bar.from + bar.value)];
  const neck = end - Math.sign(end - start) * Math.min(6, Math.abs(end - start));
  const isInfinite = !Number.isFinite(bar.value);
  return svg`<path d="M${start} ${top}H${neck}L${end} ${top + 5.5}L${neck} ${top + 11}H${start}Z"
    fill=${isInfinite ? "none" : bar.colour} stroke=${bar.colour} stroke-dasharray=${isInfinite ? "4 3" : nothing} />`;
}

function drawClaim(
  outline: ClaimOutline,
  claim: Claim,
  canvas: Canvas,
  room: number,
): TemplateResult {
  const { width, display } = canvas;
  const bars = allBars(outline, claim);
  const rowHeight = Math.min(46, Math.max(30, room / bars.length));
  const height = bars.length * rowHeight;
  const ends = bars.flatMap(({ from, value }) => [from, from + value]);
  const [low, high] = extentOf(ends);
  // An infinite arrow gets a quarter more room to run into.
  const beyond = (end: number) => (ends.includes(end) ? (high - low) / 4 : 0);
  const domain = [low - beyond(-Infinity), high + beyond(Infinity)];
  const x = scaleLinear(domain, [2, width - 2]).clamp(true);
  const shown = (value: Claim["lhs"]) => display.quantity(value, isClaimInNats(outline));

  const rows = bars.map((bar, index) => {
    const top = index * rowHeight;
    // A guide stays beside its own bar, clear of the labels above and below.
    const guides = [0, toNumber(claim.lhs)].filter(Number.isFinite).map(
      (
        at,
        which,
      ) => svg`<line x1=${x(at)} x2=${x(at)} y1=${top + 18} y2=${top + Math.max(29, rowHeight - 6)}
        stroke=${which ? "var(--ink)" : "var(--edge)"} stroke-dasharray=${which ? "2 2" : nothing} />`,
    );
    return svg`<rect y=${top + 18} width=${width} height="11" fill="var(--wash)" />
      ${arrow(bar, x, top + 18)}${guides}
      <g fill=${bar.colour} font-weight=${bar.isTotal ? 600 : 400}>
        <text y=${top + 12}>${svgLabel(bar.label)}</text>
        <text x=${width} y=${top + 12} text-anchor="end">${shown(bar.value)}</text>
      </g>`;
  });
  const description = `The terms laid end to end: ${shown(claim.lhs)} ${relationSigns[claim.relation]} ${shown(claim.rhs)}`;
  return html`<svg role="img" aria-label=${description} width=${width} viewBox="0 0 ${width} ${height + 6}">${rows}</svg>`;
}

export default {
  title: "Term by term",
  suits: ({ result }) => result.claims.length > 0,
  load: async () => undefined,
  draw(_, canvas) {
    const { claims } = canvas.outline.corrected;
    const isSideBySide = claims.length === 2 && canvas.width >= 560;
    // The gap of `.abreast` in <gap-plot>.
    const gutter = 24;
    const width = isSideBySide ? (canvas.width - gutter) / 2 : canvas.width;
    const room = isSideBySide ? 0 : 280 / claims.length;
    const drawings = canvas.result.claims.map((claim, index) =>
      drawClaim(claims[index] as ClaimOutline, claim, { ...canvas, width }, room),
    );
    return isSideBySide ? html`<div class="abreast">${drawings}</div>` : drawings;
  },
  caption: () => "Each arrow starts where the last one ended. The dotted line marks the left side.",
  table: (_, { result, outline, display }) => ({
    columns: ["claim", "side", "term", "with sign and coefficient", "unit", "alone", "unit alone"],
    rows: result.claims.flatMap(({ leftTerms, terms }, claim) => {
      const { left, right } = outline.corrected.claims[claim] as ClaimOutline;
      const withUnit = (value: Term["value"], isInformation: boolean) => [
        display.convert(value, isInformation),
        isInformation ? display.unit : "loss",
      ];
      return [...leftTerms, ...terms].map(({ name, value, unscaled }, index) => {
        const term = [...left, ...right][index] as TermOutline;
        return [
          claim + 1,
          index < leftTerms.length ? "left" : "right",
          name,
          ...withUnit(value, isInNats(term)),
          ...withUnit(unscaled, term.isInformation),
        ];
      });
    }),
  }),
} satisfies Figure<undefined>;
