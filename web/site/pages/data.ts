import { html } from "lit";
import "../../features/import/page.ts";
import type { Page } from "../page.ts";

export default {
  title: "Your own data",
  sharesItself: () => true,
  render: () => html`<gap-data-page></gap-data-page>`,
} satisfies Page;
