import type { ReactiveController, ReactiveControllerHost } from "lit";

/** About a screen's height, so that a figure is ready by the time it scrolls into view. */
const nearDistance = "600px";
const printEvents = ["beforeprint", "afterprint"];

/** Tells when an element has first come near the screen, or is about to be printed. */
export class NearScreen implements ReactiveController {
  hasBeenNear = false;

  private readonly onPrint = () => this.markNear();

  private readonly observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.markNear(),
    { rootMargin: nearDistance },
  );

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.hasBeenNear) {
      this.observer.observe(this.host);
    }
    for (const type of printEvents) {
      addEventListener(type, this.onPrint);
    }
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    for (const type of printEvents) {
      removeEventListener(type, this.onPrint);
    }
  }

  private markNear(): void {
    this.hasBeenNear = true;
    this.observer.disconnect();
    this.host.requestUpdate();
  }
}
