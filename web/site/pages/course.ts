import { html } from "lit";
import "../../features/course/lesson.ts";
import { type Lesson, lessons } from "../../features/course/lessons.ts";
import "../../features/course/syllabus.ts";
import type { Route } from "../../base/ui/route.ts";
import type { Page } from "../page.ts";

function lessonAt({ rest }: Route): Lesson | undefined {
  return lessons.find(({ number }) => String(number) === rest[0]);
}

export default {
  title: (route) => lessonAt(route)?.title ?? "The course",
  render(route) {
    const lesson = lessonAt(route);
    return lesson
      ? html`<gap-lesson .lesson=${lesson} .at=${route.query.get("at") ?? ""}></gap-lesson>`
      : html`<gap-syllabus></gap-syllabus>`;
  },
} satisfies Page;
