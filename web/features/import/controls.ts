import { html, nothing, type TemplateResult } from "lit";
import {
  type Column,
  type CsvColumns,
  type CsvOutline,
  InputError,
  type ReadOptions,
  type Recipe,
} from "#package";
import { textField } from "../../base/fields/text-field.ts";
import { checkbox, labelledMenu, type Options } from "../../base/ui/choices.ts";
import type { Session } from "./session.ts";

// The menus that turn a table into a learning problem.

const controlNames: Record<string, string> = {
  x: "The feature",
  y: "The label",
  encoding: "The encoding",
  separator: "The separator",
  rowNames: "“Rows begin with their names”",
  decimal: "The decimal mark",
  headerLine: "The header line",
  family: "The family of models",
};

/** An error's message, with the page's name for the option at fault. */
export function faultText(error: Error): string {
  const name = error instanceof InputError && controlNames[error.path];
  return `${name ? `${name} ${error.detail}` : error.message}.`;
}

export function columnMenus(
  session: Session,
  { columns }: CsvOutline,
  { x, y }: ReadOptions,
): TemplateResult {
  const options: Options = columns.map(({ name }, index) => [String(index + 1), name]);
  const choose = (changes: Partial<ReadOptions>) =>
    session.setReading({ x, y, categorical: [], ...changes });
  return html`${labelledMenu("Feature x", options, String(x), (value) => choose({ x: Number(value) }))}
    ${labelledMenu("Label y", options, String(y), (value) => choose({ y: Number(value) }))}`;
}

const families: Options = [
  ["thresholds", "thresholds"],
  ["lookup", "lookup tables"],
  ["constants", "constants"],
];
const losses: Options = [
  ["zero-one", "0-1"],
  ["absolute", "absolute"],
  ["squared", "squared"],
];
const grids: Options = ["3", "5", "11", "21", "51"].map((count) => [count, `${count} values`]);
const binnings: Options = [
  ["quantile", "equal counts"],
  ["width", "equal widths"],
];

/** Offers only what suits the columns. `filled` has the defaults that the importer chose. */
export function recipeMenus(
  session: Session,
  columns: CsvColumns,
  filled?: Recipe,
): TemplateResult {
  const recipe = { ...filled, ...session.choices.recipe };
  const xIsNumeric = columns.feature.categories.length === 0;
  const yIsNumeric = columns.label.categories.length === 0;
  const menuFor = (label: string, name: keyof Recipe, options: Options, current = recipe[name]) =>
    labelledMenu(label, options, String(current), (value) => session.setRecipe({ [name]: value }));
  const countMenu = (label: string, name: "bins" | "levels", { categories }: Column) => {
    const most = categories.length || Infinity;
    const current = Math.min(Number(recipe[name] ?? 2), most);
    const offered = new Set(
      [2, 3, 4, 5, 6, 8, 10, 12, 20, current].map((count) => Math.min(count, most)),
    );
    const options: Options = [...offered]
      .sort((one, other) => one - other)
      .map((count) => [String(count), String(count)]);
    return most > 2 ? menuFor(label, name, options, current) : nothing;
  };
  const hasGrid = recipe.family === "constants" && recipe.loss !== "zero-one";
  return html`${menuFor("Models", "family", families.slice(xIsNumeric ? 0 : 1))}
    ${hasGrid ? menuFor("Grid", "grid", grids) : nothing}
    ${menuFor("Loss", "loss", losses.slice(0, yIsNumeric ? undefined : 1))}
    ${countMenu("Bins of x", "bins", columns.feature)}
    ${countMenu("Levels of y", "levels", columns.label)}
    ${xIsNumeric || yIsNumeric ? menuFor("Binning", "binning", binnings) : nothing}`;
}

const separators: Options = [
  ["", "automatic"],
  [",", "comma"],
  [";", "semicolon"],
  ["tab", "tab"],
  ["|", "bar"],
  [" ", "one space"],
  ["spaces", "any spaces"],
  ["double-spaces", "two or more spaces"],
];
const encodings: Options = [
  ["", "UTF-8"],
  ["windows-1252", "Windows-1252 (Western)"],
  ["utf-16le", "UTF-16 (Unicode Text)"],
  ["utf-16be", "UTF-16, big-endian"],
  ["windows-1250", "Windows-1250 (Central European)"],
  ["windows-1251", "Windows-1251 (Cyrillic)"],
  ["macintosh", "Mac Roman"],
  ["shift_jis", "Shift JIS (Japanese)"],
  ["gb18030", "GB 18030 (Chinese)"],
  ["big5", "Big5 (Chinese)"],
  ["euc-kr", "EUC-KR (Korean)"],
];
const decimalMarks: Options = [
  ["", "automatic"],
  ["point", "point: 1,234.5"],
  ["comma", "comma: 1.234,5"],
];

/** For the files that the reader must explain. */
export function fileSettings(
  session: Session,
  outline?: CsvOutline,
  chosen?: ReadOptions,
): TemplateResult {
  const { layout, reading } = session.choices;
  const { categorical = [] } = reading;
  const asCategories = (name: "x" | "y") => {
    const column = chosen?.[name] ?? 0;
    const others = categorical.filter((each) => each !== column);
    return checkbox(`Read ${name} as categories`, categorical.includes(column), (isOn) =>
      session.setReading({ categorical: isOn ? [...others, column] : others }),
    );
  };
  return html`<div class="settings row small">
    ${labelledMenu("Encoding", encodings, layout.encoding ?? "", (value) => session.setLayout({ encoding: value || undefined }))}
    ${labelledMenu("Separator", separators, layout.separator ?? "", (value) => session.setLayout({ separator: value || undefined }))}
    ${textField("Header line (0 for none)", layout.headerLine, "auto", (headerLine) => session.setLayout({ headerLine }))}
    ${labelledMenu("Decimal mark", decimalMarks, reading.decimal ?? "", (value) => session.setReading({ decimal: (value || undefined) as ReadOptions["decimal"] }))}
    ${checkbox("Rows begin with their names", layout.rowNames ?? outline?.rowNames ?? false, (rowNames) => session.setLayout({ rowNames }))}
    ${chosen ? [asCategories("x"), asCategories("y")] : nothing}
    ${checkbox("Letter case matters in categories", reading.matchCase ?? false, (matchCase) => session.setReading({ matchCase }))}
  </div>`;
}
