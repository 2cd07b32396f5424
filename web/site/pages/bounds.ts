import { html } from "lit";
import "../../features/bounds/page.ts";
import type { Page } from "../page.ts";

export default {
  title: "The classical bounds",
  sharesItself: () => true,
  render: ({ query }) =>
    html`<gap-bounds-page .isRelative=${query.has("relative")}></gap-bounds-page>`,
} satisfies Page;
