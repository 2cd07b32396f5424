import { transform } from "lightningcss";
import MagicString from "magic-string";
import { parseAst, Visitor } from "vite";
import { oldestBrowsers } from "./browsers.mjs";
import { remembered } from "./remembered.mjs";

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
 * The new text for one literal part of a tagged template.
 * @param {import("vite").ESTree.TaggedTemplateExpression} template
 * @param {{ raw: string, cooked: string | null }} part
 * @param {string} path
 */
function compilePart({ tag, quasi }, { raw, cooked }, path) {
  const name = tag.type === "Identifier" ? tag.name : "";
  if (name === "html" || name === "svg") {
    return raw.replace(/[ \t]*\n[ \t\n]*/g, " ");
  }
  const isWholeSheet = name === "css" && quasi.expressions.length === 0;
  return isWholeSheet ? compileCss(cooked ?? "", path) : raw;
}

/**
 * @param {string} source
 * @param {string} path
 */
export function compileTemplates(source, path) {
  const edited = new MagicString(source);
  const visitor = new Visitor({
    TaggedTemplateExpression(template) {
      for (const { start, value } of template.quasi.quasis) {
        const text = compilePart(template, value, path);
        if (text !== value.raw) {
          // A part's text follows the backtick or brace that opens it.
          const from = source.indexOf(value.raw, start);
          edited.update(from, from + value.raw.length, text);
        }
      }
    },
  });
  visitor.visit(parseAst(source, { lang: "ts" }));
  return edited.toString();
}

/**
 * Treats Lit's `css` templates as Vite treats style sheets: minified, and with the prefixes that
 * the oldest browsers need. Takes the source's indentation out of `html` and `svg` templates, so
 * text whose line breaks matter must be passed in as a value.
 * @returns {import("vite").Plugin}
 */
export function litTemplates() {
  const compile = remembered(compileTemplates);
  return {
    name: "lit-templates",
    transform: {
      filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ },
      handler: (source, path) => ({ code: compile(source, path), map: null }),
    },
  };
}
