import type { ReactiveController, ReactiveControllerHost } from "lit";

const printEvents = ["beforeprint", "afterprint"];

/** Tells when an element has first come near the screen, or is about to be printed. */
export class Nearness implements ReactiveController {
  hasBeenNear = false;

  private readonly print = () => this.arrive();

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
    }
    for (const type of printEvents) {
      addEventListener(type, this.print);
    }
  }

  hostDisconnected(): void {
    this.watch.disconnect();
    for (const type of printEvents) {
      removeEventListener(type, this.print);
    }
  }

  private arrive(): void {
    this.hasBeenNear = true;
    this.watch.disconnect();
    this.host.requestUpdate();
  }
}
