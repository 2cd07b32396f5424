// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code.

import { expect, test } from "vitest";
import { compileTemplates } from "../../../web/site/build/lit-templates.mjs";

const compile = (source) => compileTemplates(source, "view.ts");

test("styles are minified, and get the prefix that Safari needs", () => {
  expect(compile("css`\n  .board { user-select: none; }\n`")).toBe(
    "css`.board{-webkit-user-select:none;user-select:none}`",
  );
});

test("an escape in a style survives", () => {
  const source = "css`p::before { content: '\\\\\\\\ \\`'; }`";
  const cooked = new Function("css", `return ${compile(source)}`)(([text]) => text);
  expect(cooked).toBe('p:before{content:"\\\\ `"}');
});

test("markup loses its indentation, but no space between words", () => {
  const source =
    "/* λ */ html`<p>\n    λ  is\n    ${on ? html`<b>\n  on</b>` : `\n  off`}\n  </p>`";
  expect(compile(source)).toBe("/* λ */ html`<p> λ  is ${on ? html`<b> on</b>` : `\n  off`} </p>`");
});
