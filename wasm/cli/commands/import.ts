import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { InputError } from "../../src/errors.ts";
import { type Imported, type ImportOptions, importCsv } from "../../src/import/index.ts";
import { requireCsvSize } from "../../src/import/text.ts";
import { formatScenario } from "../../src/scenario/file.ts";
import { counted } from "../../src/words.ts";
import { type Command, flagOf, only, printable } from "../command.ts";

const text = { type: "string" } as const;
const options = {
  x: text,
  y: text,
  family: text,
  loss: text,
  n: text,
  bins: text,
  binning: text,
  levels: text,
  grid: text,
  separator: text,
  decimal: text,
  "header-line": text,
  categorical: { type: "string", multiple: true },
  "match-case": { type: "boolean" },
} as const;

/** Names the flag where the package names its option. */
function withFlag(error: unknown): never {
  if (error instanceof InputError && error.path) {
    throw new InputError(`--${flagOf(error.path)}`, error.detail);
  }
  throw error;
}

function account({ rows, notes, scenario, recipe }: Imported): string {
  const sizes = [
    counted(scenario.loss.length, "point"),
    `${counted(scenario.models?.length ?? 0, "model")} (${recipe.family})`,
    `the ${recipe.loss} loss`,
  ];
  return [
    `Kept ${rows.kept.toLocaleString("en")} of ${counted(rows.read, "row")}.`,
    ...notes,
    `The scenario has ${sizes.join(", ")} and n = ${recipe.n}.`,
  ].join("\n");
}

export default {
  usage: [
    "FILE.csv --x COLUMN --y COLUMN [--n N]",
    "[--family thresholds|lookup|constants] [--loss zero-one|absolute|squared]",
    "[--bins N] [--binning quantile|width] [--levels N] [--grid N]",
    "[--separator CHARACTER] [--decimal point|comma] [--header-line N]",
    "[--categorical COLUMN] [--match-case]",
  ].join("\n          "),
  summary: "Print a scenario whose population is a table's rows, with feature x and label y.",
  async run(args) {
    const { values, positionals } = parseArgs({ args, allowPositionals: true, options });
    const file = only(positionals, "CSV file");
    requireCsvSize(statSync(file).size);
    const chosen = {
      ...values,
      headerLine: values["header-line"],
      matchCase: values["match-case"],
    };
    // The package checks each word against its choices.
    const imported = await importCsv(readFileSync(file), chosen as ImportOptions).catch(withFlag);
    process.stdout.write(formatScenario(imported.scenario));
    console.error(printable(account(imported)));
    return 0;
  },
} satisfies Command;
