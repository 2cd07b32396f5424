// A touch that starts on a control may be a scroll. So nothing is edited until the touch has proved
// to be a tap or a sideways drag.

/** In pixels. A browser starts to scroll within this distance, so it decides before we do. */
const decidingDistance = 16;

/** Calls `accept` once the touch proves to be a tap or a sideways drag, and never for a scroll. */
export function whenDeliberate(start: PointerEvent, accept: (event: PointerEvent) => void): void {
  const waiting = new AbortController();
  const judge = (event: PointerEvent) => {
    const across = Math.abs(event.clientX - start.clientX);
    const down = Math.abs(event.clientY - start.clientY);
    const isNear = Math.hypot(across, down) < decidingDistance;
    if (event.pointerId !== start.pointerId || (isNear && event.type === "pointermove")) {
      return;
    }
    waiting.abort();
    if (event.type !== "pointercancel" && (isNear || across > down)) {
      accept(event);
    }
  };
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    addEventListener(type, judge, { capture: true, signal: waiting.signal });
  }
}

/** Browsers move a slider's thumb to a finger at once. This delays that until the touch is deliberate. */
function holdSlider(start: PointerEvent, slider: HTMLInputElement): void {
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  const restingValue = slider.value;
  let heldValue: string | undefined;
  const hold = (event: Event) => {
    event.stopImmediatePropagation();
    heldValue = slider.value;
    slider.value = restingValue;
  };
  slider.addEventListener("input", hold, options);
  slider.addEventListener("change", hold, options);
  // The browser's own `change` follows the end of the touch.
  for (const type of ["touchend", "touchcancel"]) {
    slider.addEventListener(type, () => setTimeout(() => holding.abort()), options);
  }
  whenDeliberate(start, ({ type }) => {
    holding.abort();
    if (heldValue !== undefined) {
      slider.value = heldValue;
      slider.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      if (type === "pointerup") {
        slider.dispatchEvent(new Event("change", { bubbles: true }));
      }
    }
  });
}

/** Keeps every range input under `root` still while a finger scrolls the page from it. */
export function guardSliders(root: EventTarget): void {
  root.addEventListener("pointerdown", (event) => {
    const { target, pointerType } = event as PointerEvent;
    if (pointerType === "touch" && target instanceof HTMLInputElement && target.type === "range") {
      holdSlider(event as PointerEvent, target);
    }
  });
}
