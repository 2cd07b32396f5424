import { transform } from "lightningcss";
import MagicString from "magic-string";
import { Visitor } from "vite";
import { oldestBrowsers } from "./browsers.mjs";

/** Lightning CSS takes a version as one number, with a byte for each part. */
const targets = Object.fromEntries(
  Object.entries(oldestBrowsers).map(([name, [major, minor]]) => [
    name,
    (major << 16) | (minor << 8),
  ]),
);

/**
 * @param {string} rules as written in a template literal
 * @param {string} filename
 */
function compileCss(rules, filename) {
  const { code } = transform({ filename, code: Buffer.from(rules), minify: true, targets });
  return code.toString().replace(/[\\`]|\$\{/g, "\\$&");
}

/**
 * Treats Lit's `css` templates as Vite treats style sheets: minified, and with the prefixes that
 * the oldest browsers need. Takes the source's indentation out of `html` and `svg` templates, so
 * text whose line breaks matter must be passed in as a value.
 * @returns {import("vite").Plugin}
 */
export function litTemplates() {
  return {
    name: "lit-templates",
    transform: {
      filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ },
      handler(source, path) {
        const edited = new MagicString(source);
        const visitor = new Visitor({
          TaggedTemplateExpression({ tag, quasi }) {
            const name = tag.type === "Identifier" ? tag.name : "";
            for (const { start, value } of quasi.quasis) {
              // A part's text follows the backtick or brace that opens it.
              const from = source.indexOf(value.raw, start);
              const replace = (/** @type {string} */ text) =>
                text !== value.raw && edited.update(from, from + value.raw.length, text);
              if (name === "html" || name === "svg") {
                replace(value.raw.replace(/[ \t]*\n[ \t\n]*/g, " "));
              } else if (name === "css" && quasi.expressions.length === 0) {
                replace(compileCss(value.cooked ?? "", path));
              }
            }
          },
        });
        visitor.visit(this.parse(source, { lang: "ts" }));
        return { code: edited.toString(), map: null };
      },
    },
  };
}
