import { html } from "lit";
import "../../features/exercises/overview.ts";
import { exerciseTitle } from "../../features/exercises/practice.ts";
import type { Page } from "../page.ts";

export default {
  title: ({ rest: [id] }) => (id ? exerciseTitle(id.toLowerCase()) : "Exercises"),
  sharesItself: ({ rest }) => rest.length > 0,
  render: ({ rest: [id], query }) =>
    id
      ? html`<gap-practice .exercise=${id.toLowerCase()} .seed=${query.get("seed") || "1"}></gap-practice>`
      : html`<gap-exercise-overview></gap-exercise-overview>`,
} satisfies Page;
