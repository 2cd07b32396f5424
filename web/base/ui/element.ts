import { type CSSResultGroup, LitElement, type PropertyValues, unsafeCSS } from "lit";
import mathCss from "temml/dist/Temml-Local.css?inline";
import baseCss from "./base.css?inline";
import { Display } from "./display.ts";
import themeCss from "./theme.css?inline";
import { guardSliders } from "./touch.ts";
import { TranslationGuard } from "./translation.ts";

/** For the root of a lab only. Elements inside inherit the palette. */
export const themeStyles = unsafeCSS(themeCss);

const sharedStyles = [unsafeCSS(mathCss), unsafeCSS(baseCss)];

/** Options for a list property. It compares items, since a parent makes a new list at each render. */
export const listProperty = {
  attribute: false,
  hasChanged: (list: readonly unknown[], old?: readonly unknown[]): boolean =>
    list.length !== old?.length || list.some((item, index) => item !== old[index]),
};

function surroundingElement(node: Node): GapElement | undefined {
  const { host } = node.getRootNode() as Partial<ShadowRoot>;
  return host instanceof GapElement ? host : undefined;
}

/** The base of every element: shared styles, the lab's display settings, and subscriptions. */
export class GapElement extends LitElement {
  static override styles: CSSResultGroup = sharedStyles;

  /** Units and digits. It is taken from the surrounding element, so that a whole lab shares one. */
  display = new Display();

  private followed: EventTarget[] = [];
  private readonly translation = new TranslationGuard();
  private readonly refresh = ({ target }: Event) => this.onSourceChange(target);

  /** Objects whose `change` event redraws this element, beside its display. */
  protected sources(): (EventTarget | undefined)[] {
    return [];
  }

  /** Called when a source changes. Override it to skip renders that would change nothing. */
  protected onSourceChange(_source: EventTarget | null): void {
    this.requestUpdate();
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  override connectedCallback(): void {
    this.display = surroundingElement(this)?.display ?? this.display;
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.follow([]);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    guardSliders(root);
    return root;
  }

  protected override performUpdate(): void {
    this.translation.renderUntranslated(this.renderRoot, () => super.performUpdate());
  }

  protected override update(changed: PropertyValues): void {
    this.follow(this.isConnected ? [this.display, ...this.sources()] : []);
    super.update(changed);
  }

  private follow(sources: (EventTarget | undefined)[]): void {
    const wanted = sources.filter((source) => source !== undefined);
    for (const source of this.followed.filter((each) => !wanted.includes(each))) {
      source.removeEventListener("change", this.refresh);
    }
    for (const source of wanted.filter((each) => !this.followed.includes(each))) {
      source.addEventListener("change", this.refresh);
    }
    this.followed = wanted;
  }
}
