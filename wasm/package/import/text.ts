import { InputError, quoted } from "../support/errors.ts";

/** A table's text, its bytes, or a file that holds them. */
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

function notText(encoding: string | undefined): InputError {
  const usual = "Excel saves “CSV” as windows-1252 in the West, and “Unicode Text” as utf-16le";
  const remedy = `${usual}. A workbook must first be saved as “CSV UTF-8”`;
  const fault = encoding
    ? `is ${quoted(encoding)}, but the file is not text in that encoding`
    : "must be given, since the file is not text in UTF-8";
  return new InputError("encoding", `${fault}. ${remedy}`);
}

function decode(bytes: Uint8Array | ArrayBuffer, encoding: string | undefined): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses € and “ ”.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    if (error instanceof RangeError) {
      const rule = "must name an encoding, such as utf-8, windows-1252 or utf-16le";
      throw new InputError("encoding", `is ${quoted(String(encoding))}, but ${rule}`);
    }
    throw notText(encoding);
  }
}

export async function readText(source: CsvSource, encoding?: string): Promise<string> {
  requireCsvSize(source instanceof Blob ? source.size : source.length);
  const content = source instanceof Blob ? await source.arrayBuffer() : source;
  const text = typeof content === "string" ? content : decode(content, encoding);
  if (text.includes("\0")) {
    throw notText(encoding);
  }
  return text;
}
