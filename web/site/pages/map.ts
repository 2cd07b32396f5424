import { html } from "lit";
import "../../features/map/map.ts";
import type { Page } from "../page.ts";

export default {
  title: "The map",
  render: () => html`<gap-map></gap-map>`,
} satisfies Page;
