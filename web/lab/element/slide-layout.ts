/** reveal.js centres a slide before the lab has its height, and again whenever the window resizes. */
export function keepSlideCentred(element: HTMLElement): void {
  new ResizeObserver(() => {
    if (element.closest(".reveal .slides")) {
      requestAnimationFrame(() => dispatchEvent(new Event("resize")));
    }
  }).observe(element);
}
