import { InputError } from "../errors.ts";

/** A table's text, its bytes in UTF-8, or a file that holds them. */
export type CsvSource = string | Uint8Array | Blob;

export const csvLimits = {
  bytes: 250_000_000,
  rows: 2_000_000,
  charactersInRow: 500_000,
  columns: 20_000,
  categories: 1000,
  charactersInCategory: 200,
};

/** To be called with a file's size before the file is read. */
export function requireCsvSize(bytes: number): void {
  if (bytes > csvLimits.bytes) {
    const sizes = `${Math.ceil(bytes / 1e6)} MB, and the limit is ${csvLimits.bytes / 1e6} MB`;
    throw new InputError("", `The file is too large: it has ${sizes}. Keep fewer rows or columns`);
  }
}

const notText = "The file is not text in UTF-8. In a spreadsheet, save it as “CSV UTF-8”";

function decode(bytes: Uint8Array | ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError("", notText);
  }
}

export async function readText(source: CsvSource): Promise<string> {
  requireCsvSize(source instanceof Blob ? source.size : source.length);
  const content = source instanceof Blob ? await source.arrayBuffer() : source;
  const text = typeof content === "string" ? content : decode(content);
  if (text.includes("\0")) {
    throw new InputError("", notText);
  }
  return text;
}
