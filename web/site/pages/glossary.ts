import { html } from "lit";
import "../../features/glossary/page.ts";
import type { Page } from "../page.ts";

export default {
  title: "Glossary",
  render: () => html`<gap-glossary-page></gap-glossary-page>`,
} satisfies Page;
