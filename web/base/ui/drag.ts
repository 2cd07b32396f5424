import { whenDeliberate } from "./touch.ts";

/** A point as shares of a box's width and height, from its top left corner. */
export interface PointerPosition {
  x: number;
  y: number;
}

/**
 * Follows the pointer from a `pointerdown` until it is released. Positions are shares of `frame`,
 * so they are right under any CSS scale. A touch counts only if it is a tap or starts sideways. The
 * handle needs `touch-action: pan-y pinch-zoom`, so that other swipes scroll the page.
 */
export function drag(
  start: PointerEvent,
  frame: Element,
  move: (position: PointerPosition, origin: PointerPosition) => void,
  end?: () => void,
): void {
  if (start.button !== 0) {
    return;
  }
  const handle = start.currentTarget as HTMLElement;
  const gesture = new AbortController();
  const positionOf = ({ clientX, clientY }: PointerEvent): PointerPosition => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  };
  const origin = positionOf(start);
  const report = (event: PointerEvent) => {
    if (event.pointerId === start.pointerId) {
      move(positionOf(event), origin);
    }
  };
  const follow = (event: PointerEvent) => {
    report(event);
    handle.addEventListener("pointermove", report, { signal: gesture.signal });
  };
  const finish = () => {
    gesture.abort();
    end?.();
  };
  start.preventDefault();
  handle.setPointerCapture(start.pointerId);
  handle.addEventListener("lostpointercapture", finish, { signal: gesture.signal });
  if (start.pointerType === "mouse") {
    follow(start);
  } else {
    whenDeliberate(start, follow);
  }
}
