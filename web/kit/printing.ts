/** Whether the page is being printed. No timer, frame or message arrives before that is done. */
export let isPrinting = false;

for (const type of ["beforeprint", "afterprint"]) {
  globalThis.addEventListener?.(type, () => {
    isPrinting = type === "beforeprint";
  });
}

/** Lets the browser draw a frame first, unless that would be too late for the printer. */
export function soon(act: () => void): void {
  if (isPrinting) {
    queueMicrotask(act);
  } else {
    setTimeout(act);
  }
}
