import { readFileSync } from "node:fs";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

/** In place of d3-interpolate, which would bring the parsing of colours with it. */
const numberInterpolation = `
  const interpolate = (from, to) => (share) => from * (1 - share) + to * share;
  const interpolateNumber = interpolate;`;

/**
 * Papa Parse's core parser, without its streams, downloads and Workers.
 * @param {string} source
 */
function papaParser(source) {
  const constants = source.match(/^\tPapa\.(BYTE_ORDER_MARK|BAD_DELIMITERS) = .*$/gm) ?? [];
  const functions = /^\tfunction (Parser|escapeRegExp|stripBom|isFunction)\(.*?^\t\}/gms;
  const parts = [...constants, ...(source.match(functions) ?? [])];
  return `const Papa = {};\n${parts.join("\n")}\nexport default { Parser };`;
}

/**
 * Temml with `renderToString` as its only function. It sets itself up at the first formula.
 * @param {string} source
 */
function temmlToString(source) {
  const functions = /return\{version:[^{]*(renderToString:.*?\}),.*/s;
  const setUp = source.replace(functions, "return{$1}};").replace("var temml=", "const setUp=");
  return `${setUp}
    let temml;
    export default { renderToString: (...args) => (temml ??= setUp()).renderToString(...args) };`;
}

/**
 * fflate fills a table of 32,768 reversed numbers as it loads. This reverses each when it is needed.
 * @param {string} source
 */
function fflateWithoutTable(source) {
  const table = /^var rev = new u16.*?\{(.*?)rev\[i\] =(.*?)^\}/ms;
  return source
    .replace(table, "var rev = function (i) {$1return$2};")
    .replace(/\brev\[(.*?)\] >>/g, "rev($1) >>");
}

/**
 * For each library's file, by the end of its path, what to use in its place.
 * @type {Record<string, (path: string) => string>}
 */
const leanSources = {
  // Temml's module has chemistry and physics extensions that its plain script lacks.
  "/temml.mjs": (path) => temmlToString(read(path.replace(/mjs$/, "min.js"))),
  // Its style sheet asks for a font, which would be a request.
  "/Temml-Local.css?inline": (path) =>
    read(path.replace("?inline", "")).replace(/@font-face\s*{[^}]*}/g, ""),
  // The lab's scales map numbers to numbers, and it writes their ticks itself.
  "/d3-scale.mjs": (path) =>
    read(path)
      .replace(/^import .* from 'd3-interpolate';$/m, numberInterpolation)
      .replace(/^import .* from 'd3-format';$/m, ""),
  // It draws lines and areas, which come first in the file, and no other shape.
  "/d3-shape.mjs": (path) =>
    read(path).replace(/^function descending.*/ms, "export { area, line };"),
  "/fflate/esm/browser.js": (path) => fflateWithoutTable(read(path)),
  "/papaparse.min.js": (path) => papaParser(read(path.replace(".min", ""))),
  // lzma1 makes an encoder even to decode.
  "/lzma1/lib/lzma.js": (path) =>
    read(path).replace(/^ {4}(compress|\w+String|#encodeString|#decodeUTF8)\(.*?^ {4}\}/gms, ""),
  "/lzma1/lib/encoder.js": () => "export class Encoder {}",
};

/**
 * Leaves out the parts of libraries that the lab never uses and that a bundler cannot drop.
 * @returns {import("vite").Plugin}
 */
export function leanLibraries() {
  return {
    name: "lean-libraries",
    enforce: "pre",
    load: {
      filter: { id: /\/node_modules\/(temml|lzma1|d3-scale|d3-shape|fflate|papaparse)\// },
      handler: (id) => Object.entries(leanSources).find(([end]) => id.endsWith(end))?.[1](id),
    },
  };
}
