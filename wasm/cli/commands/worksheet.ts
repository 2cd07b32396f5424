import { parseArgs } from "node:util";
import { drawExercise } from "../../package/exercises/instance.ts";
import { listExercises } from "../../package/exercises/library.ts";
import { parseExercise, requireExerciseSize } from "../../package/exercises/schema.ts";
import { solveExercise } from "../../package/exercises/solution.ts";
import {
  defaultWorksheet,
  type WorksheetItem,
  worksheetParts,
  worksheetSection,
} from "../../package/exercises/worksheet.ts";
import { worksheetHtml } from "../../package/exercises/worksheet-html.ts";
import { readSeed } from "../../package/expressions/seed.ts";
import { InputError, quoted } from "../../package/support/errors.ts";
import { type Command, readTextFile } from "../command.ts";

async function itemOf(name: string, seed: number): Promise<WorksheetItem> {
  const isFile = /[./\\]/.test(name);
  try {
    const source = isFile ? parseExercise(readTextFile(name, requireExerciseSize)) : name;
    const instance = await drawExercise(source, seed);
    return { instance, solution: await solveExercise(instance) };
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
    throw new InputError(
      "",
      isFile ? `${name}: ${error.message}` : `${error.message}. --list shows the ids`,
    );
  }
}

export default {
  usage: "[ID | FILE.json]… [--seed N] [--only sheet|key] [--list]",
  summary: "Print a worksheet as HTML, with its answer key on separate pages.",
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        seed: { type: "string", default: "1" },
        only: { type: "string" },
        list: { type: "boolean" },
      },
    });
    if (values.list) {
      const lines = listExercises().map(({ id, lesson, kind, title }) =>
        [id, lesson, kind, title].join("\t"),
      );
      console.log(lines.join("\n"));
      return 0;
    }
    const parts = worksheetParts.filter((part) => part === (values.only?.toLowerCase() ?? part));
    if (parts.length === 0) {
      throw new InputError("--only", `is ${quoted(values.only ?? "")}, but must be sheet or key`);
    }
    const seed = readSeed(values.seed, "--seed");
    const items: WorksheetItem[] = [];
    for (const name of positionals.length > 0 ? positionals : defaultWorksheet) {
      items.push(await itemOf(name, seed));
    }
    console.log(worksheetHtml(parts.map((part) => worksheetSection(items, part))));
    return 0;
  },
} satisfies Command;
