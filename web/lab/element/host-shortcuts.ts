/** Keeps keys that are meant for the lab from firing the shortcuts of notes or slides around it. */
export function shieldHostShortcuts(element: HTMLElement): void {
  const keep = (event: Event) => {
    const [origin] = event.composedPath();
    const isOnButton = origin instanceof Element && origin.matches("button, summary, a");
    // After a click on a button, the arrow keys should still turn the slides.
    if (!isOnButton || [" ", "Enter"].includes((event as KeyboardEvent).key)) {
      event.stopPropagation();
    }
  };
  for (const type of ["keydown", "keypress", "keyup"]) {
    element.addEventListener(type, keep);
  }
}
