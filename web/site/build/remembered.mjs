/**
 * Makes a compiler skip a file that it has seen unchanged, which keeps watch mode quick.
 * @param {(source: string, path: string) => string} compile
 * @returns {typeof compile}
 */
export function remembered(compile) {
  /** @type {Map<string, { source: string, code: string }>} */
  const latest = new Map();
  return (source, path) => {
    let known = latest.get(path);
    if (known?.source !== source) {
      known = { source, code: compile(source, path) };
      latest.set(path, known);
    }
    return known.code;
  };
}
