// What the card of any bound has, whether it bounds gen or one dataset's gap.

import { css, html, nothing, type TemplateResult } from "lit";
import type { Hypothesis } from "#package";
import { withCitations } from "../bibliography/citations.ts";
import { shortCitation, workNamed } from "../bibliography/works.ts";

export const cardStyles = css`
  .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 0.7em; }
  .card { border-top-width: 4px; }
  .card h2 { margin: 0; font-size: 1em; line-height: 1.3; }
  p { margin: 0.3em 0; }
  ul { margin: 0.3em 0; padding: 0; list-style: none; }
  .hypotheses li { padding-left: 1.15em; text-indent: -1.15em; }
  .formula { display: flex; align-items: center; min-height: 3.6em; }
  .idea { min-height: 3lh; }
  @media (max-width: 640px) { .idea { min-height: 0; } }
`;

function hypothesisItem({ met, text, witness }: Hypothesis): TemplateResult {
  return html`<li>
    <span class=${met ? "good" : "bad"} role="img" aria-label=${met ? "met" : "not met"}>${met ? "✓" : "✗"}</span>
    ${text}${met ? nothing : html`<span class="bad">, but ${witness}</span>`}
  </li>`;
}

export function hypothesisList(hypotheses: readonly Hypothesis[]): TemplateResult {
  return html`<ul class="hypotheses small">${hypotheses.map(hypothesisItem)}</ul>`;
}

/** Outside the site there is no bibliography to link to, so a citation is plain text there. */
export function creditLine(credit: string, isLinked: boolean): TemplateResult {
  const plain = () => credit.replace(/@([\w-]+)/g, (_, key) => shortCitation(workNamed(key)));
  return html`<div class="small muted">${isLinked ? withCitations(credit) : plain()}</div>`;
}
