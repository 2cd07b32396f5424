import { html, nothing, type TemplateResult } from "lit";

const mainLinks = {
  course: "Course",
  results: "Results",
  exercises: "Exercises",
  workbench: "Workbench",
};

const moreLinks = {
  map: "Map",
  corrections: "Corrections",
  glossary: "Glossary",
  bounds: "Bounds",
  sgd: "SGD in the long run",
  data: "Your data",
  worksheet: "Worksheet",
  embedding: "Embed and download",
};

/** The header's links, with the page on show marked. */
export function navigation(current: string): TemplateResult {
  const link = ([name, label]: [string, string]) =>
    html`<a href="#/${name}" aria-current=${name === current ? "page" : nothing}>${label}</a>`;
  return html`<nav class="row" aria-label="Site">
    ${Object.entries(mainLinks).map(link)}
    <details>
      <summary>More</summary>
      <div class="more card">${Object.entries(moreLinks).map(link)}</div>
    </details>
  </nav>`;
}
