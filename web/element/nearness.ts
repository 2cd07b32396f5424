import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Tells when an element has first come near the screen, or is about to be printed. */
export class Nearness implements ReactiveController {
  hasBeenNear = false;

  private readonly arrive = () => {
    this.hasBeenNear = true;
    this.hostDisconnected();
    this.host.requestUpdate();
  };

  private readonly watch = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.arrive(),
    { rootMargin: "600px" },
  );

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.hasBeenNear) {
      this.watch.observe(this.host);
      addEventListener("beforeprint", this.arrive);
    }
  }

  hostDisconnected(): void {
    this.watch.disconnect();
    removeEventListener("beforeprint", this.arrive);
  }
}
