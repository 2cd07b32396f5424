import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { savedWork } from "../base/storage/storage.ts";
import { menu } from "../base/ui/choices.ts";
import { Computation } from "../base/ui/computation.ts";
import type { Unit } from "../base/ui/display.ts";
import { GapElement, themeStyles } from "../base/ui/element.ts";
import { pathOf, type Route, routeOf } from "../base/ui/route.ts";
import { errorNote } from "../base/ui/status.ts";
import { preferences } from "../features/workspace/preferences.ts";
import { Share } from "../lab/share/share.ts";
import { explainSymbols } from "../lab/symbols/listening.ts";
import { closeMenuAfter, navigation, openSearchOn } from "./navigation.ts";
import type { Page } from "./page.ts";
import { pageNamed } from "./router.ts";
import shellCss from "./shell.css?inline";

// The header's Share button shares the address, with the example that the reader chose.
Share.pageView = async () => {
  // It brings every space's editor, which the opening view does without.
  const { chosenDocument } = await import("../features/workspace/workspace.ts");
  return { route: location.hash.replace(/^#\/?/, ""), scenario: chosenDocument()?.scenario };
};

Share.loadViews = () => import("../features/named-views.ts");

/** The site: its header, the page that the address names, and its footer. */
@customElement("gap-site")
export class Site extends GapElement {
  static override styles = [GapElement.styles, themeStyles, unsafeCSS(shellCss)];

  @state() private route = routeOf(location.hash);
  private shownPath?: string;

  private readonly opening = new Computation(
    this,
    () => [this.route] as const,
    async ([route]) => ({ route, page: await pageNamed(route.name) }),
  );

  constructor() {
    super();
    addEventListener("hashchange", () => {
      this.route = routeOf(location.hash);
      preferences.dropLinkUnitOutside(pathOf(this.route));
    });
    explainSymbols();
    addEventListener("keydown", openSearchOn);
    for (const type of ["click", "keyup"]) {
      addEventListener(type, (event) => closeMenuAfter(event, this.renderRoot));
    }
  }

  protected override sources(): EventTarget[] {
    return [preferences, savedWork];
  }

  protected override willUpdate(): void {
    const { theme } = preferences.saved;
    const { unit } = preferences;
    document.documentElement.style.colorScheme = theme === "auto" ? "light dark" : theme;
    if (unit !== this.display.unit) {
      this.display.set({ unit });
    }
  }

  protected override updated(): void {
    if (!this.opening.value) {
      return;
    }
    const { route, page } = this.opening.value;
    const title = typeof page.title === "string" ? page.title : page.title(route);
    document.title = `${title} · Gap Lab`;
    const hasLeftAnotherPage = this.shownPath !== undefined && this.shownPath !== pathOf(route);
    if (hasLeftAnotherPage) {
      this.renderRoot.querySelector("nav details[open]")?.removeAttribute("open");
      this.renderRoot.querySelector("main")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.shownPath = pathOf(route);
  }

  private settings(page: Page, route: Route): TemplateResult {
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
      ${page.hasNoUnit ? nothing : menu("Unit of information", units, preferences.unit, (unit) => preferences.setUnit(unit as Unit))}
      ${menu("Theme", themes, saved.theme, (theme) => preferences.set({ theme: theme as typeof saved.theme }))}
      ${page.sharesItself?.(route) ? nothing : html`<gap-share></gap-share>`}
      <button class="projector" aria-pressed=${isProjecting} @click=${() => preferences.setProjecting(!isProjecting)}>Projector</button>
    </div>`;
  }

  protected override render(): unknown {
    if (!this.opening.value) {
      return errorNote(this.opening.error);
    }
    const { route, page } = this.opening.value;
    return html`<div class="frame ${preferences.isProjecting ? "projecting" : ""}">
      <header class="row screen-only"><a class="brand" href="#/">Gap Lab</a>${navigation(route.name)}${this.settings(page, route)}</header>
      <main tabindex="-1">
        ${savedWork.warning ? html`<p class="notice screen-only" role="status">${savedWork.warning}</p>` : nothing}
        ${keyed(pathOf(route), page.render(route))}
      </main>
      <footer class="small muted">
        A companion to S. M. Perlaza and X. Zou,
        <a href="https://inria.hal.science/hal-04789606v1"><cite>The Generalization Error of Machine Learning Algorithms</cite></a>
        (2024), whose version 1 gives the numbering. Everything is computed in your browser.
      </footer>
    </div>`;
  }
}
