import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";

/** Longer than the usual pause between two keys, or between two moves of a drag. */
const pauseMilliseconds = 700;

/** Speaks to a screen reader. Of the many results of typing or dragging, it says only the last. */
export class Announcer {
  private text = "";
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveControllerHost) {}

  announce(text: string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.text = text;
      this.host.requestUpdate();
    }, pauseMilliseconds);
  }

  render(): TemplateResult {
    return html`<span class="visually-hidden" role="status">${this.text || nothing}</span>`;
  }
}
