// The build wraps each bundle in this function (wasm/toolchain/bundle.mjs).
declare function gaplabScript(): void;

/** The running script as text. A page on file:// or another origin could not fetch it. */
export function ownSource(): string {
  return `(${gaplabScript})();`;
}
