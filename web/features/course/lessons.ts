import type { RiskView } from "../../spaces/regression/figures/parts/risk-curves.ts";
import type { ExampleChoice } from "./examples.ts";
import type { Prediction } from "./prediction-key.ts";

/** The figures that only the course has. A lesson names one under `sketch`. */
export const sketches = ["risks", "curves", "ratios", "entropy"] as const;

/** The attributes of a `<gap-lab>`. */
export interface LabChoice {
  result: string;
  panels: string;
  controls: string;
  figure?: string;
}

/** A regression's risks beside its fit. */
export interface FitChoice {
  /** The parameter along the horizontal axis. */
  against: string;
  show?: RiskView;
  /** Scenario paths. */
  controls: string[];
}

interface SectionFields extends ExampleChoice {
  title: string;
  /** The result of the path that this section reaches. */
  reaches?: string;
  /** Hides the figures and the prose after them until the reader has answered. */
  prediction?: Prediction;
  /** A figure of the course's own. */
  sketch?: (typeof sketches)[number];
  fit?: FitChoice;
  lab?: LabChoice;
}

export interface Section extends SectionFields {
  name: string;
  /** HTML for `<gap-prose>`, on either side of the figures. */
  before: string;
  after: string;
}

export interface Lesson {
  number: number;
  title: string;
  question: string;
  introduction: string;
  sections: Section[];
  summary: string;
}

/** The body is divided by `<!-- section NAME -->`, `<!-- figure -->` and `<!-- summary -->`. */
interface LessonFile {
  meta: { title: string; question: string; sections: Record<string, SectionFields> };
  html: string;
}

function lessonOf({ meta, html }: LessonFile, index: number): Lesson {
  const [body = "", summary = ""] = html.split("<!-- summary -->");
  const [introduction = "", ...parts] = body.split(/(?=<!-- section )/);
  const sections = parts.map((part) => {
    const [, name = "", text = ""] = part.match(/^<!-- section (\S+) -->(.*)$/s) ?? [];
    const fields = meta.sections[name];
    if (!fields) {
      throw new Error(`The front matter of “${meta.title}” has no section “${name}”`);
    }
    const [before = "", after = ""] = text.split("<!-- figure -->");
    return { ...fields, name, before, after };
  });
  return { ...meta, number: index + 1, introduction, sections, summary };
}

const files = import.meta.glob<LessonFile>("../../content/lessons/*.md", {
  eager: true,
  import: "default",
});

/** In the order of their files' names. */
export const lessons: Lesson[] = Object.values(files).map(lessonOf);
