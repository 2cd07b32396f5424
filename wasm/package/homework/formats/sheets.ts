// A printable sheet for each variant or student, with the keys in a folder of their own.

import { allowedError, unitOf } from "../../exercises/tasks/compute.ts";
import type { NumberTask } from "../../exercises/types.ts";
import {
  type WorksheetItem,
  type WorksheetPart,
  type WorksheetSection,
  worksheetSection,
} from "../../exercises/worksheet.ts";
import { worksheetHtml } from "../../exercises/worksheet-html.ts";
import { csvOf } from "../../support/csv.ts";
import { toNumber } from "../../support/value.ts";
import { fileStemOf } from "../roster/student.ts";
import type { Homework, HomeworkFormat } from "../types.ts";

interface Sheet {
  name: string;
  id: string;
  fileName: string;
  items: WorksheetItem[];
}

function sheetsOf({ groups, count, students }: Homework): Sheet[] {
  return Array.from({ length: count }, (_, index) => {
    const student = students?.[index];
    const number = String(index + 1).padStart(String(count).length, "0");
    return {
      name: student?.name ?? `Variant ${index + 1}`,
      id: student?.id ?? "",
      fileName: `${student ? fileStemOf(student) : `variant-${number}`}.html`,
      // An exercise with too few variants goes through them again.
      items: groups.flatMap(({ variants }) => variants[index % variants.length] ?? []),
    };
  });
}

function keyAndLimits(task: NumberTask): [key: number, lowest: number, highest: number] {
  const key = toNumber(task.key);
  const margin = Number.isFinite(key) ? allowedError(key, task.tolerance) : 0;
  // Digits far below the tolerance are noise, such as 10⁻¹⁶ for a key of 0.
  const decimals = Math.ceil(-Math.log10(task.tolerance.absolute)) + 3;
  const tidy = (number: number) => Number(number.toFixed(Math.min(Math.max(decimals, 6), 100)));
  return [tidy(key), tidy(key - margin), tidy(key + margin)];
}

/** Spares whoever marks the sheet from working out the tolerance. */
function withLimits({ instance, solution }: WorksheetItem): WorksheetItem {
  const { task } = instance;
  if (task.type !== "number" || !Number.isFinite(task.key)) {
    return { instance, solution };
  }
  const [, lowest, highest] = keyAndLimits(task);
  const answer = `${solution.answer} (accept ${lowest} to ${highest})`;
  return { instance, solution: { ...solution, answer } };
}

function sectionOf(title: string, sheet: Sheet, part: WorksheetPart): WorksheetSection {
  const { note, entries } = worksheetSection(sheet.items.map(withLimits), part);
  const owner = sheet.id && sheet.id !== sheet.name ? `${sheet.name} (${sheet.id})` : sheet.name;
  return {
    heading: `${part === "key" ? "Key to " : ""}${title}: ${owner}`,
    note,
    // A worksheet's source line gives the id and the seed, from which the lab shows the key.
    // The owner stands there instead, and so on every page, wherever a printer breaks the sheet.
    entries: entries.map((entry) => ({ ...entry, source: owner })),
  };
}

/** The key, the lowest and highest right answers, and the unit. */
function keyCells({ instance: { task }, solution }: WorksheetItem): (string | number)[] {
  if (task.type === "choice") {
    const places = task.options.flatMap(({ isRight }, index) => (isRight ? [index + 1] : []));
    return [`option ${places.join(" or ")}`, "", "", ""];
  }
  if (task.type !== "number") {
    return [solution.answer.replace(" Here is one.", ""), "", "", ""];
  }
  return [...keyAndLimits(task), unitOf(task) ?? ""];
}

function keyTable(sheets: Sheet[], { groups }: Homework): string {
  const columns = [
    "name",
    "id",
    "sheet",
    "question",
    "exercise",
    "key",
    "lowest",
    "highest",
    "unit",
  ];
  const rows = sheets.flatMap(({ name, id, fileName, items }) =>
    items.map((item, index) => {
      const title = groups[index]?.title ?? "";
      return [name, id, fileName, index + 1, title, ...keyCells(item)];
    }),
  );
  return csvOf({ columns, rows });
}

export const sheets: HomeworkFormat = {
  label: "Printed sheets",
  nextStep:
    "Print all-sheets.html, or hand out the files in the folder “sheets”. Keep the folder “keys” to yourself.",
  isCourseSite: false,
  refusedKinds: [],
  packaging: "folder",
  async write(homework, progress) {
    const all = sheetsOf(homework);
    const files: Record<string, string> = {};
    const sections = await progress.map(all, (sheet) => {
      const section = sectionOf(homework.title, sheet, "sheet");
      files[`sheets/${sheet.fileName}`] = worksheetHtml([section]);
      files[`keys/${sheet.fileName}`] = worksheetHtml([sectionOf(homework.title, sheet, "key")]);
      return section;
    });
    return {
      "all-sheets.html": worksheetHtml(sections, homework.title),
      ...files,
      "keys/keys.csv": keyTable(all, homework),
    };
  },
  preview: (homework) =>
    sheetsOf(homework).flatMap((sheet) => [
      sectionOf(homework.title, sheet, "sheet"),
      sectionOf(homework.title, sheet, "key"),
    ]),
};
