import { html, nothing, type TemplateResult } from "lit";
import { type Estimate, intervalTexts, toNumber, zeroIfNoise } from "#package";
import { quantityLabel } from "../../base/text/terms.ts";
import { formatNumber } from "../../base/ui/display.ts";

const order = ["testRisk", "trainRisk", "gen"] as const;

/** Keeps the zeros that show a plain number's precision, which `formatNumber` would drop. */
function typeset(number: number, digits: number): string {
  const text = number.toPrecision(digits);
  const isPlain = Math.abs(number) >= 1e-4 && !text.includes("e");
  return isPlain ? text.replace("-", "−") : formatNumber(Number(text), digits);
}

/** The two risks and gen. An estimate shows only the digits that its interval supports. */
export function riskTable(quantities: Estimate["quantities"], isExact: boolean): TemplateResult {
  const rows = order.map((name) => {
    const { value, low, high } = intervalTexts(quantities[name], typeset);
    const cancelled = name === "gen" ? toNumber(quantities.testRisk.value) : 0;
    const exact = zeroIfNoise(toNumber(quantities[name].value), cancelled);
    const cells = isExact ? [formatNumber(exact)] : [value, `${low} to ${high}`];
    return html`<tr>
      <th scope="row">${quantityLabel(name)}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  });
  return html`<table class="data">
    <thead>
      <tr>
        <th scope="col">Quantity</th>
        <th scope="col">${isExact ? "Exact value" : "Estimate"}</th>
        ${isExact ? nothing : html`<th scope="col">95% interval</th>`}
      </tr>
    </thead>
    <tbody>${rows}</tbody>
  </table>`;
}
