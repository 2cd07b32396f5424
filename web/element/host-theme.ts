import type { ReactiveController, ReactiveControllerHost } from "lit";

let probe: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas reads every notation that CSS has for a colour. */
function isLight(colour: string): boolean {
  probe ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!probe) {
    return false;
  }
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = probe.getImageData(0, 0, 1, 1).data;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 140;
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
    for (let around = this.host.parentElement; around; around = around.parentElement) {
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
