import type { ReactiveController, ReactiveControllerHost } from "lit";
import { channelsOf } from "../../base/export/colour.ts";

function isLight(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour);
  // The weights are those of ITU-R BT.709. The cut is a little above mid-grey (128 of 255), so that
  // grey text on a white page does not count as light.
  const luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return luma > 140;
}

function parentOf(node: Node): Node | null {
  return node instanceof ShadowRoot ? node.host : node.parentNode;
}

/** Whether the page around the lab is dark. Hosts mark a dark theme in many ways, but all of them make the text light. */
export class HostTheme implements ReactiveController {
  isDark = false;

  private readonly preference = matchMedia("(prefers-color-scheme: dark)");
  private readonly attributeChanges = new MutationObserver(() => this.check());
  private readonly check = () => {
    const isDark = isLight(getComputedStyle(this.host).getPropertyValue("color"));
    if (isDark !== this.isDark) {
      this.isDark = isDark;
      this.host.requestUpdate();
    }
  };

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (let node = parentOf(this.host); node; node = parentOf(node)) {
      this.attributeChanges.observe(node, { attributes: true });
    }
    this.preference.addEventListener("change", this.check);
    // A theme may fade in, or arrive in a style sheet.
    document.addEventListener("transitionend", this.check);
    document.addEventListener("load", this.check, true);
    this.check();
  }

  hostDisconnected(): void {
    this.attributeChanges.disconnect();
    this.preference.removeEventListener("change", this.check);
    document.removeEventListener("transitionend", this.check);
    document.removeEventListener("load", this.check, true);
  }
}
