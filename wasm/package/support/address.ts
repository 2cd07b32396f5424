import { InputError, quoted } from "./errors.ts";

/** The public address of a hosted lab, as a person types it. A folder gets its final slash. */
export function readAddress(typed: string, path: string): string {
  const text = typed.trim();
  const withScheme = /^[a-z]+:\/\//i.test(text) ? text : `https://${text}`;
  if (!/^https?:\/\/[^\s/]+(\/|$)/i.test(withScheme) || !URL.canParse(withScheme)) {
    const rule = "must be a web address, such as https://example.org/gaplab/";
    throw new InputError(path, `is ${quoted(text)}, but ${rule}`);
  }
  const { origin, pathname } = new URL(withScheme);
  return origin + (/(\/|\.html?)$/i.test(pathname) ? pathname : `${pathname}/`);
}
