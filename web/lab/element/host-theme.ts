import type { ReactiveController, ReactiveControllerHost } from "lit";
import { channelsOf } from "../../base/export/colour.ts";

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 140;
}

function parentOf(node: Node): Node | null {
  return node instanceof ShadowRoot ? node.host : node.parentNode;
}

/** Hosts mark a dark theme in many ways, but all of them make the text light. */
export class HostTheme implements ReactiveController {
  isDark = false;

  private readonly preference = matchMedia("(prefers-color-scheme: dark)");
  private readonly switches = new MutationObserver(() => this.look());
  private readonly look = () => {
    const isDark = isLight(getComputedStyle(this.host).color);
    if (isDark !== this.isDark) {
      this.isDark = isDark;
      this.host.requestUpdate();
    }
  };

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (let around = parentOf(this.host); around; around = parentOf(around)) {
      this.switches.observe(around, { attributes: true });
    }
    this.preference.addEventListener("change", this.look);
    // A theme may fade in, or arrive in a style sheet.
    document.addEventListener("transitionend", this.look);
    document.addEventListener("load", this.look, true);
    this.look();
  }

  hostDisconnected(): void {
    this.switches.disconnect();
    this.preference.removeEventListener("change", this.look);
    document.removeEventListener("transitionend", this.look);
    document.removeEventListener("load", this.look, true);
  }
}
