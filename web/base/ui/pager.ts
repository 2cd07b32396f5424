import { html, nothing, type TemplateResult } from "lit";

export interface Paging {
  /** Plural, as in "rows". */
  things: string;
  offset: number;
  size: number;
  total: number;
  goTo(offset: number): void;
}

/** The offset of a page that exists, for a list that may have shrunk. */
export function pageStart(offset: number, size: number, total: number): number {
  return Math.min(offset, Math.max(0, Math.floor((total - 1) / size) * size));
}

/** The buttons that turn the pages of a long list. Nothing if it fits on one. */
export function pager({
  things,
  offset,
  size,
  total,
  goTo,
}: Paging): TemplateResult | typeof nothing {
  if (total <= size) {
    return nothing;
  }
  const last = Math.min(offset + size, total);
  const jump = ({ target }: Event) => {
    // The reader counts from 1.
    const typed = Number((target as HTMLInputElement).value) || 1;
    const wanted = Math.max(0, Math.floor(typed) - 1);
    goTo(pageStart(wanted - (wanted % size), size, total));
  };
  return html`<div class="row small">
    <button aria-label="Previous ${things}" ?disabled=${offset === 0} @click=${() => goTo(offset - size)}>‹</button>
    <span>
      ${things}
      <input aria-label="Go to ${things} from" inputmode="numeric" size="4" .value=${String(offset + 1)} @change=${jump} />
      to ${last} of ${total}
    </span>
    <button aria-label="Next ${things}" ?disabled=${last === total} @click=${() => goTo(last)}>›</button>
  </div>`;
}
