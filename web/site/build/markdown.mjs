import { Marked } from "marked";
import { parse } from "yaml";
import { remembered } from "./remembered.mjs";

/** The fields of the front matter that are prose too. */
const proseFields = new Set(["question", "try", "reason", "meaning", "explanation"]);

/**
 * Text between two marks becomes an empty span, which `<gap-prose>` fills in the browser.
 * @param {string} name
 * @param {string} open
 * @param {string} close
 * @returns {import("marked").TokenizerAndRendererExtension}
 */
function placeholder(name, open, close) {
  return {
    name,
    level: "inline",
    start: (source) => source.indexOf(open),
    tokenizer(source) {
      const end = source.startsWith(open) ? source.indexOf(close, open.length + 1) : -1;
      if (end < 0) {
        return undefined;
      }
      const text = source.slice(open.length, end).trim();
      const length = end + close.length;
      const [stop = ""] = source.slice(length).match(/^[.,;:?)]+/) ?? [];
      return { type: name, raw: source.slice(0, length) + stop, text, stop };
    },
    renderer({ text, stop }) {
      const escaped = text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
      const span = `<span data-${name}="${escaped}"></span>`;
      // A browser would let the punctuation after a formula start a line.
      return stop ? `<span class="unbroken">${span}${stop}</span>` : span;
    },
  };
}

// Later extensions are tried first.
const marked = new Marked({
  extensions: [
    placeholder("tex", "$", "$"),
    placeholder("display-tex", "$$", "$$"),
    placeholder("value", "{{", "}}"),
  ],
});

/** @param {string} source */
function compileMarkdown(source) {
  const [, front = "", body = source] = source.match(/^---\n(.*?)\n---\n(.*)$/s) ?? [];
  const meta = parse(front, (key, value) =>
    proseFields.has(String(key)) ? marked.parseInline(String(value)) : value,
  );
  const content = { meta: meta ?? {}, html: marked.parse(body) };
  return `export default ${JSON.stringify(content)};`;
}

/**
 * Lets a content file be imported as `{ meta, html }`: its YAML front matter, and its Markdown.
 * @returns {import("vite").Plugin}
 */
export function markdown() {
  const compile = remembered(compileMarkdown);
  return {
    name: "markdown",
    transform: {
      filter: { id: /\.md$/ },
      handler: (source, path) => ({ code: compile(source, path), map: null, moduleType: "js" }),
    },
  };
}
