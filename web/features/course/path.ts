import { lessons } from "./lessons.ts";

export interface PathStep {
  result: string;
  lesson: number;
  /** The address of the section that reaches the result. */
  href: string;
}

/** The central results, in the order in which the lessons reach them. */
export const path: PathStep[] = lessons.flatMap(({ number, sections }) =>
  sections.flatMap(({ name, reaches }) =>
    reaches ? [{ result: reaches, lesson: number, href: `#/course/${number}?at=${name}` }] : [],
  ),
);

export function stepAt(result: string): PathStep | undefined {
  return path.find((step) => step.result === result);
}
