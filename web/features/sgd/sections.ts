import type { DescentSettings } from "#package";

export type Settings = Pick<Required<DescentSettings>, "method" | "data"> &
  Record<"n" | "rate" | "lambda" | "batch" | "start" | "seed", number>;

export interface Choice {
  meaning: string;
  reason: string;
  isRight?: boolean;
}

/** A part of the lesson. `question`, `html` and the choices' texts are HTML for `<gap-prose>`. */
export interface Section {
  /** Its file's name without the number. The reader's prediction is saved under it. */
  name: string;
  title: string;
  /** Asked before the experiment is shown. */
  question?: string;
  choices?: Choice[];
  settings: Partial<Settings>;
  controls: Exclude<keyof Settings, "start">[];
  figures: ("cloud" | "gen")[];
  html: string;
}

const files = import.meta.glob<{ meta: Omit<Section, "html" | "name">; html: string }>(
  "../../content/sgd/[0-9]*.md",
  { eager: true, import: "default" },
);

/** In the order of their files' names. */
export const sections: Section[] = Object.entries(files).map(([path, { meta, html }]) => ({
  name: path.replace(/^.*\/\d+-|\.md$/g, ""),
  ...meta,
  html,
}));
