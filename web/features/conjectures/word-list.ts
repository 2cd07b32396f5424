import { css, html, nothing, type TemplateResult } from "lit";
import { tex } from "../../base/text/tex.ts";
import type { Word } from "./vocabulary.ts";

export const wordStyles = css`
  .words { margin: 0; padding: 0; list-style: none; }
  .words li { padding: 0.3em 0; border-top: 1px solid var(--rule); }
  .words .row { align-items: baseline; row-gap: 0; }
  .words code { overflow-wrap: anywhere; }
  .words .value { margin-left: auto; font-variant-numeric: tabular-nums; }
`;

function isOwnSymbol(name: string): boolean {
  return name === "gen" || name === "n";
}

/** Names with their symbols and meanings, and their values if there are any. */
export function wordList(words: readonly Word[], values: readonly string[] = []): TemplateResult {
  const items = words.map(
    ({ name, symbol, meaning }, index) => html`<li>
      <div class="row">
        <code>${name}</code> ${symbol && !isOwnSymbol(name) ? tex(symbol) : nothing} <span class="value">${values[index]}</span>
      </div>
      <div class="small muted">${meaning}</div>
    </li>`,
  );
  return html`<ul class="words">${items}</ul>`;
}
