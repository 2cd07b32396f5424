import { InputError } from "../errors.ts";

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError("", `${what} is not valid JSON in UTF-8: ${(error as Error).message}`);
  }
}
