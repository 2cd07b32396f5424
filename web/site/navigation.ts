import { html, nothing, type TemplateResult } from "lit";

const mainLinks = {
  course: "Course",
  results: "Results",
  exercises: "Exercises",
  workbench: "Workbench",
};

/** It stands after the course, or under More where the row has no room for it. */
const regressionLink: [string, string] = ["regression", "Regression"];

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
  const [course, ...others] = Object.entries(mainLinks).map(link);
  return html`<nav class="row" aria-label="Site">
    ${course}<span class="wide-only">${link(regressionLink)}</span>${others}
    <details>
      <summary>More</summary>
      <div class="more card">
        <span class="narrow-only">${link(regressionLink)}</span>${Object.entries(moreLinks).map(link)}
      </div>
    </details>
  </nav>`;
}
