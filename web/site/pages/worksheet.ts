import { html } from "lit";
import "../../features/exercises/worksheet.ts";
import type { Page } from "../page.ts";

export default {
  title: "Worksheet",
  render: ({ query }) => html`<gap-worksheet .query=${query}></gap-worksheet>`,
} satisfies Page;
