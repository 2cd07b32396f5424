import { html, nothing, type PropertyValues, type TemplateResult, unsafeCSS } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { titleOf } from "#wasm/index.ts";
import { menu } from "../editor/choices.ts";
import { resultNamed } from "../element/attributes.ts";
import "../element/index.ts";
import type { Unit } from "../kit/display.ts";
import { GapElement, themeStyles } from "../kit/element.ts";
import { savedWork } from "../kit/storage.ts";
import "./fonts.ts";
import { type Page, type Route, routeOf } from "./page.ts";
import { preferences } from "./preferences.ts";
import "./result-page.ts";
import shellCss from "./shell.css?inline";

const modules = import.meta.glob<Page>("./pages/*.ts", { eager: true, import: "default" });
const pages = new Map(
  Object.entries(modules).map(([path, page]) => [path.replace(/^.*\/|\.ts$/g, ""), page]),
);

const links = [...pages]
  .flatMap(([name, { navigation }]) => (navigation ? [{ name, ...navigation }] : []))
  .sort((first, second) => first.order - second.order);
const firstUnderMore = 50;

const notFound: Page = {
  title: "No such page",
  render: () => html`<h1>No such page</h1>
    <p>Nothing lives at this address. Try the <a href="#/results">list of results</a>.</p>`,
};

function pageAt({ name }: Route): Page {
  const id = resultNamed(name);
  const resultPage = id && {
    title: titleOf(id),
    sharesItself: () => true,
    render: () => html`<gap-result-page result=${id}></gap-result-page>`,
  };
  return pages.get(name) ?? (resultPage || notFound);
}

/** The site: its header, its router and its credit. */
@customElement("gap-site")
export class Site extends GapElement {
  static override styles = [GapElement.styles, themeStyles, unsafeCSS(shellCss)];

  @state() private route = routeOf(location.hash);

  constructor() {
    super();
    addEventListener("hashchange", () => {
      this.route = routeOf(location.hash);
    });
  }

  /** The address without its query, which a page may change without being rebuilt. */
  private pathOf({ name, rest }: Route): string {
    return [name, ...rest].join("/");
  }

  protected override sources(): EventTarget[] {
    return [preferences, savedWork];
  }

  protected override willUpdate(): void {
    const { theme, unit } = preferences.saved;
    document.documentElement.style.colorScheme = theme === "auto" ? "light dark" : theme;
    if (unit !== this.display.unit) {
      this.display.set({ unit });
    }
  }

  protected override updated(changed: PropertyValues): void {
    const { title } = pageAt(this.route);
    document.title = `${typeof title === "string" ? title : title(this.route)} · Gap Lab`;
    const previous = changed.get("route") as Route | undefined;
    if (previous && this.pathOf(previous) !== this.pathOf(this.route)) {
      this.renderRoot.querySelector("nav details")?.removeAttribute("open");
      this.renderRoot.querySelector("main")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
  }

  private navigation(): TemplateResult {
    const link = ({ name, label }: (typeof links)[number]) =>
      html`<a href="#/${name}" aria-current=${name === this.route.name ? "page" : nothing}>${label}</a>`;
    return html`<nav class="row" aria-label="Site">
      ${links.filter(({ order }) => order < firstUnderMore).map(link)}
      <details>
        <summary>More</summary>
        <div class="more card">${links.filter(({ order }) => order >= firstUnderMore).map(link)}</div>
      </details>
    </nav>`;
  }

  private settings(): TemplateResult {
    const { saved, isProjecting } = preferences;
    const units = [
      ["nats", "nats"],
      ["bits", "bits"],
    ] as const;
    const themes = [
      ["auto", "◐ auto"],
      ["light", "light"],
      ["dark", "dark"],
    ] as const;
    return html`<div class="settings row">
      ${menu("Unit of information", units, saved.unit, (unit) => preferences.set({ unit: unit as Unit }))}
      ${menu("Theme", themes, saved.theme, (theme) => preferences.set({ theme: theme as typeof saved.theme }))}
      ${pageAt(this.route).sharesItself?.(this.route) ? nothing : html`<gap-share></gap-share>`}
      <button class="projector" aria-pressed=${isProjecting} @click=${() => preferences.project(!isProjecting)}>Projector</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { route } = this;
    return html`<div class="frame ${preferences.isProjecting ? "projecting" : ""}">
      <header class="row screen-only"><a class="brand" href="#/">Gap Lab</a>${this.navigation()}${this.settings()}</header>
      <main tabindex="-1">
        ${savedWork.warning ? html`<p class="notice screen-only" role="status">${savedWork.warning}</p>` : nothing}
        ${keyed(this.pathOf(route), pageAt(route).render(route))}
      </main>
      <footer class="small muted">
        A companion to S. M. Perlaza and X. Zou,
        <a href="https://inria.hal.science/hal-04789606v1"><cite>The Generalization Error of Machine Learning Algorithms</cite></a>
        (2024), whose version 1 gives the numbering. Everything is computed in your browser.
      </footer>
    </div>`;
  }
}
