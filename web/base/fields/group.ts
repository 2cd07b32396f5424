import { css, html, nothing, type TemplateResult } from "lit";

export const groupStyles = css`
  .groups { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr)); gap: 0.7em; align-items: start; }
  .group-title { font-weight: 600; }
  .group-title + p { margin: -0.6em 0 0; }
  .theorems { border-style: dashed; border-color: var(--edge); background: none; }
`;

/** A titled card of fields. One that says what it is `about` belongs to the theorems. */
export function group(title: string, content: unknown, about = ""): TemplateResult {
  return html`<div class="card stack ${about ? "theorems" : ""}" role="group" aria-label=${title}>
    <span class="group-title">${title}</span>
    ${about ? html`<p class="small muted">${about}</p>` : nothing} ${content}
  </div>`;
}
