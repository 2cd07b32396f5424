import { html } from "lit";
import "../../features/workspace/examples-page.ts";
import type { Page } from "../page.ts";

export default {
  title: "My examples",
  render: () => html`<gap-examples-page></gap-examples-page>`,
} satisfies Page;
