/** A point as shares of a box's width and height, from its top left corner. */
export interface Place {
  x: number;
  y: number;
}

/**
 * Follows the pointer from a `pointerdown` until it is released. Places are shares of `frame`, so
 * they are right under any CSS scale. The handle needs `touch-action: none` or `pan-y`.
 */
export function drag(
  start: PointerEvent,
  frame: Element,
  move: (place: Place) => void,
  end?: () => void,
): void {
  if (start.button !== 0) {
    return;
  }
  const handle = start.currentTarget as HTMLElement;
  const gesture = new AbortController();
  const report = ({ clientX, clientY }: PointerEvent) => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    move({ x: (clientX - left) / width, y: (clientY - top) / height });
  };
  const finish = () => {
    gesture.abort();
    end?.();
  };
  start.preventDefault();
  handle.setPointerCapture(start.pointerId);
  handle.addEventListener("pointermove", report, { signal: gesture.signal });
  handle.addEventListener("lostpointercapture", finish, { signal: gesture.signal });
  // A finger that lands here may only mean to scroll.
  if (start.pointerType === "touch") {
    handle.addEventListener("pointerup", report, { signal: gesture.signal });
  } else {
    report(start);
  }
}
