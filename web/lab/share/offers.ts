import { formatScenario, type WorkOptions } from "#package";
import { standaloneSource } from "../../base/engine/own-source.ts";
import type { Display } from "../../base/ui/display.ts";
import { checkSubject } from "../result/subject.ts";
import { linkTo } from "./address.ts";
import { statementLatex, typedClaimLatex } from "./latex.ts";
import { frameSnippet, hostedScript, type Layout, scriptSnippet, singleFile } from "./snippets.ts";
import { type ClaimView, type ResultView, scenarioOf, type View } from "./view.ts";

/** One way to share a view. */
export interface Offer {
  name: "Link" | "Snippet" | "Iframe" | "One file" | "LaTeX" | "JSON";
  about: string;
  text(options: WorkOptions): string | Promise<string>;
  /** For what is worth saving. */
  file?: { extension: string; type: string };
}

async function latexOf(view: ResultView | ClaimView, display: Display, options: WorkOptions) {
  const { scenario } = view;
  if ("result" in view) {
    const { subject } = await checkSubject(view.result, view.printed ?? false, scenario, options);
    return statementLatex(subject, display);
  }
  return typedClaimLatex(view.claim, scenario, display, options);
}

function required(base: string | undefined): string {
  if (!base) {
    throw new Error("This needs the address of a hosted lab. Give one under “Public address”.");
  }
  return base;
}

export function offersFor(
  view: View,
  layout: Layout,
  base: string | undefined,
  display: Display,
): Offer[] {
  const scenario = scenarioOf(view);
  const isPage = "route" in view;
  const offers: (Offer | false | undefined)[] = [
    {
      name: "Link",
      about: isPage
        ? "Opens this page, with the example that you chose for all results. Other changes within the page are left out."
        : "Opens this view, with its numbers as you typed them. The link itself holds them all.",
      text: () => linkTo(view, required(base)),
    },
    !isPage && {
      name: "Snippet",
      about: hostedScript(base)
        ? "Paste this into HTML or Markdown. For notes that work offline, keep gaplab.js beside them and shorten src to match."
        : "Paste this into HTML or Markdown, and keep gaplab.js in the same folder.",
      text: () => scriptSnippet(view, layout, base),
    },
    {
      name: "Iframe",
      about: "For a course site that strips scripts. Paste this into its HTML editor.",
      text: () => frameSnippet(view, layout, required(base)),
    },
    {
      name: "One file",
      about:
        "One HTML file with this view and the lab inside. It works offline: mail it, or upload it to a course site.",
      text: async () => singleFile(view, layout, base, await standaloneSource()),
      file: { extension: "html", type: "text/html" },
    },
    ("result" in view || "claim" in view) && {
      name: "LaTeX",
      about:
        "The statement with its numbers, as a document that compiles. Its body needs amsmath and amssymb.",
      text: (options) => latexOf(view, display, options),
      file: { extension: "tex", type: "application/x-tex" },
    },
    scenario && {
      name: "JSON",
      about:
        "The example as a scenario file, for “Open a file”, the src attribute or gaplab check.",
      text: () => formatScenario(scenario),
      file: { extension: "json", type: "application/json" },
    },
  ];
  return offers.filter((offer) => !!offer);
}
