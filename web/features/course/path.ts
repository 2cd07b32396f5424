import { lessons } from "./lessons.ts";

export interface Stop {
  result: string;
  lesson: number;
  /** The address of the section that reaches the result. */
  href: string;
}

/** The central results, in the order in which the lessons reach them. */
export const path: Stop[] = lessons.flatMap(({ number, sections }) =>
  sections.flatMap(({ name, reaches }) =>
    reaches ? [{ result: reaches, lesson: number, href: `#/course/${number}?at=${name}` }] : [],
  ),
);

export function stopAt(result: string): Stop | undefined {
  return path.find((stop) => stop.result === result);
}
