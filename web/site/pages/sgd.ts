import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { title } from "../../features/sgd/page.ts";
import type { Page } from "../page.ts";

export default {
  title,
  render: ({ query }) => keyed(query, html`<gap-sgd-page .query=${query}></gap-sgd-page>`),
} satisfies Page;
