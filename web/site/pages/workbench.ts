import { html } from "lit";
import "../../features/conjectures/workbench.ts";
import type { Page } from "../page.ts";

export default {
  title: "Workbench",
  sharesItself: () => true,
  render: ({ query }) => html`<gap-workbench .query=${query}></gap-workbench>`,
} satisfies Page;
