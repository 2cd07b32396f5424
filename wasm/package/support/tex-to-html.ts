import temml from "temml";
import { escapeHtml } from "./words.ts";

// Temml refuses \href and \class unless it is told to trust the text, but it lets these through:
// \ref and \eqref make a link, and \label gives an element an id.
const linkOrId = /<a\b|<[^<>]* id=/;

const faultStyle = "text-decoration: underline wavy #c33; white-space: pre-wrap";

function marked(source: string, reason: string): string {
  const title = escapeHtml(`This formula cannot be typeset: ${reason}`);
  return `<code class="tex-fault" style="${faultStyle}" title="${title}">${escapeHtml(source)}</code>`;
}

/**
 * MathML that may break across lines. It never throws, and holds no link: a formula that cannot be
 * typeset comes back as its own source, marked.
 */
export function texToHtml(source: string, isDisplay = false): string {
  try {
    // Without a largest size, one \rule or \hspace could cover the page. It is in em and in pt.
    const markup = temml.renderToString(source, {
      displayMode: isDisplay,
      throwOnError: true,
      wrap: "tex",
      maxSize: [20, 200],
    });
    return linkOrId.test(markup) ? marked(source, "links and labels are not allowed") : markup;
  } catch (error) {
    // On some slips, such as x^, Temml throws a TypeError whose words would not help.
    const isExplained = error instanceof Error && error.name === "ParseError";
    return marked(source, isExplained ? error.message.trim() : "it is incomplete");
  }
}
