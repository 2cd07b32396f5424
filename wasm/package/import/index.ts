export type { Column } from "./column.ts";
export { type CsvLayout, describeLayout, type LayoutOptions } from "./layout.ts";
export {
  type CsvColumns,
  type CsvOutline,
  describeCsv,
  type ReadOptions,
  readCsv,
} from "./read.ts";
export {
  type Grouping,
  type Imported,
  type ImportOptions,
  importColumns,
  importCsv,
  type Recipe,
} from "./scenario.ts";
export { type CsvSource, csvLimits } from "./text.ts";
