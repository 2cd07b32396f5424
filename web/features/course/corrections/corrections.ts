import type { ExampleChoice } from "../examples.ts";
import type { LabChoice } from "../lessons.ts";

/** Its example is a counterexample to the printed statement. */
export interface Correction extends ExampleChoice, LabChoice {
  title: string;
  /** HTML for `<gap-prose>`, as is `try`. */
  html: string;
  try: string;
}

const files = import.meta.glob<{ meta: Omit<Correction, "html">; html: string }>(
  "../../../content/corrections/[0-9]*.md",
  { eager: true, import: "default" },
);

export const corrections: Correction[] = Object.values(files).map(({ meta, html }) => ({
  ...meta,
  html,
}));
