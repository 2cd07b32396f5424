import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { type InputError, needsNames, scopeOf, type Typed } from "#package";
import { echoOf } from "../text/echo.ts";
import { Field, ruleBroken } from "./field.ts";

/** A readable number is applied once typing has paused for this long. */
const pauseMilliseconds = 500;

/** One number to type. It is kept as typed, and shows its value on focus or hover. */
@customElement("gap-cell")
export class Cell extends Field {
  static override styles = [
    Field.styles,
    css`
      :host { position: relative; width: 4.1em; flex: none; }
      input { display: block; width: 100%; padding: 0.2em 0.35em; text-align: right; text-overflow: ellipsis; }
      .echo {
        position: absolute; z-index: 2; right: 0; bottom: calc(100% + 2px); display: none;
        padding: 0 0.4em; border-radius: 3px; background: var(--ink); color: var(--paper); white-space: nowrap;
        pointer-events: none;
      }
      input:is(:focus, :hover) + .echo { display: block; }
    `,
  ];

  /** Shown where the scenario leaves the field out. */
  @property({ attribute: false }) fallback: Typed = "";

  @state() private draft?: string;
  private shown?: [text: string, fault?: InputError];
  private timer?: ReturnType<typeof setTimeout>;

  private get stored(): string {
    return String(this.document.get(this.path) ?? this.fallback);
  }

  private get fault(): InputError | undefined {
    return this.document.errors.find(({ path }) => path === this.path);
  }

  // A table has hundreds of cells, so only those whose text, fault or value may have changed
  // are drawn again.
  protected override onSourceChange(source: EventTarget | null): void {
    const [text, fault] = this.shown ?? [];
    if (
      source !== this.document ||
      this.stored !== text ||
      this.fault !== fault ||
      needsNames(text)
    ) {
      this.requestUpdate();
    }
  }

  private type({ target }: Event): void {
    this.draft = (target as HTMLInputElement).value;
    clearTimeout(this.timer);
    // n waits for Enter or blur: typing 200 passes through 2, which could ask to reshape a table.
    if (this.path !== "n" && !Number.isNaN(this.document.numberOf(this.draft))) {
      this.timer = setTimeout(() => this.commit(), pauseMilliseconds);
    }
  }

  private commit(): void {
    clearTimeout(this.timer);
    const text = this.draft;
    this.draft = undefined;
    if (text !== undefined && text !== this.stored) {
      const isPlain = Number.isFinite(Number(text)) && String(Number(text)) === text;
      this.document.set(this.path, isPlain ? Number(text) : text, this.path);
    }
  }

  private finish(): void {
    this.commit();
    this.document.endGesture();
  }

  private readonly finishBeforeLeaving = () => this.finish();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("pagehide", this.finishBeforeLeaving);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("pagehide", this.finishBeforeLeaving);
  }

  /** Aligns the value's label with the right edge of the cell, or moves it right if it would be cut off. */
  private placeEcho(): void {
    const echo = this.renderRoot.querySelector<HTMLElement>("input:is(:focus, :hover) + .echo");
    if (echo) {
      const edge = Math.max(0, this.closest(".scrolls")?.getBoundingClientRect().left ?? 0);
      const room = this.getBoundingClientRect().right - edge;
      echo.style.right = `${Math.min(0, room - echo.getBoundingClientRect().width)}px`;
    }
  }

  protected override updated(): void {
    this.placeEcho();
  }

  protected override render(): TemplateResult {
    const text = this.draft ?? this.stored;
    const error = this.fault;
    this.shown = [text, error];
    const echo = echoOf(text, needsNames(text) ? scopeOf(this.document.scenario) : undefined);
    return html`<input
        aria-label=${this.plainLabel}
        aria-invalid=${error ? "true" : nothing}
        aria-description=${error ? ruleBroken(error) : echo || nothing}
        autocomplete="off" autocapitalize="off" spellcheck="false"
        .value=${live(text)}
        @input=${this.type} @change=${this.finish} @blur=${this.finish}
        @focus=${this.placeEcho} @pointerenter=${this.placeEcho}
      />${echo ? html`<span class="echo small" translate="no">${echo}</span>` : nothing}`;
  }
}
