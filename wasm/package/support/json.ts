import { InputError } from "./errors.ts";

/** `what` names the text in a message, as in "The scenario". */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/position (\d+)$/, (_, position: string) => {
      const lines = text.slice(0, Number(position)).split("\n");
      return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
    });
    throw new InputError("", `${what} is not valid JSON in UTF-8: ${cause.replace(/\s+/g, " ")}`);
  }
}
