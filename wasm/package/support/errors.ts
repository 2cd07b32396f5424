/** `sum` is a measure that does not sum to 1, and `size` a scenario too large to sum exactly. */
export type Fault = "value" | "sum" | "size";

/** Bad input. The message gives the field, the value and the rule that it breaks. */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    /** The field at fault, as in `data.p[1]`. Empty for the input as a whole. */
    readonly path: string,
    /** The message without the path, as in "is -0.5, but a mass must be 0 or more". */
    readonly detail: string,
    readonly fault: Fault = "value",
    /** In typed text, the index of the character at fault. */
    readonly position?: number,
  ) {
    super(path ? `${path} ${detail}` : detail);
  }
}

/** The user's text, shortened and in quotation marks, for a message. */
export function quoted(text: string): string {
  const longest = 40;
  return `“${text.length > longest ? `${text.slice(0, longest)}…` : text}”`;
}
