import { toValue } from "#wasm/value.ts";
import type { DataTable } from "../kit/plot.ts";

function cellOf(value: string | number): string {
  if (typeof value === "number") {
    return String(toValue(value) ?? "");
  }
  // A spreadsheet would run a label such as =1+1.
  const isFormula = /^\s*[=+\-@]/.test(value) && Number.isNaN(Number(value));
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

/** With a byte-order mark, without which Excel misreads UTF-8. */
export function csvOf({ columns, rows }: DataTable): string {
  const lines = [columns, ...rows].map((row) => `${row.map(cellOf).join(",")}\r\n`);
  return `\ufeff${lines.join("")}`;
}
