function decodeByLoop(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes;
}

/** The built-in decoder makes a first visit shorter. Node 20 and the oldest browsers lack it. */
export const bytesOfBase64 =
  (Uint8Array as { fromBase64?: typeof decodeByLoop }).fromBase64 ?? decodeByLoop;
