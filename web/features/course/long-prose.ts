import { css } from "lit";
import { customElement } from "lit/decorators.js";
import { Prose } from "../../base/text/prose.ts";

/** Prose for long reading, in which a quotation sets off a definition. */
@customElement("gap-long-prose")
export class LongProse extends Prose {
  static override styles = [
    ...Prose.styles,
    css`
      :host { line-height: 1.55; }
      p, li { margin: 0.75em 0; }
      p code { white-space: nowrap; }
      ul, ol { padding-left: 1.3em; }
      blockquote { margin: 1em 0; padding: 0.05em 0 0.05em 1.1em; border-left: 1px solid var(--edge); }
      blockquote p { margin: 0.3em 0; }
      table { width: 100%; margin: 1em 0; border-block: 1px solid var(--edge); font-size: 0.92em; }
      th, td { padding: 0.3em 0.7em 0.3em 0; border-top: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
      th { font-weight: 600; }
    `,
  ];
}
