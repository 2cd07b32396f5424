import { html } from "lit";
import "../../features/regression/page.ts";
import type { Page } from "../page.ts";

export default {
  title: "Watch a curve overfit",
  sharesItself: () => true,
  render: ({ query }) =>
    html`<gap-regression-page .against=${query.get("against") ?? ""}></gap-regression-page>`,
} satisfies Page;
