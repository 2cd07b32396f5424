/** reveal.js centres a slide before the lab has its height. A `resize` event makes it centre again. */
export function keepSlideCentred(element: HTMLElement): void {
  new ResizeObserver(() => {
    if (element.closest(".reveal .slides")) {
      requestAnimationFrame(() => dispatchEvent(new Event("resize")));
    }
  }).observe(element);
}
