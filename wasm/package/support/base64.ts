import { strToU8 } from "fflate";

export function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const isLatin1 = true;
  return strToU8(atob(base64), isLatin1) as Uint8Array<ArrayBuffer>;
}
