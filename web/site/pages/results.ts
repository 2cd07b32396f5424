import { html } from "lit";
import "../../features/search/results-page.ts";
import type { Page } from "../page.ts";

export default {
  title: "The results",
  render: () => html`<gap-results-page></gap-results-page>`,
} satisfies Page;
