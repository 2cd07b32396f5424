import { loadBase64 } from "#core/binary.js";
import { coreScript } from "../export/inline-script.mjs";

// The build wraps each bundle in this function.
declare function gaplabScript(): void;

/** The running script as text. A page on file:// or another origin could not fetch it. */
export function ownSource(): string {
  return `(${gaplabScript})();`;
}

/** The same with the core inside, for a file that has to work alone. */
export async function standaloneSource(): Promise<string> {
  const base64 = await loadBase64();
  const source = ownSource();
  return source.includes(base64) ? source : coreScript(base64) + source;
}
