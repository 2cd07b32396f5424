import { bytesOfBase64 } from "#wasm/base64.ts";

/** Declares a font from the data URL that the build inlined. Bytes need no request or permission. */
export function addFont(family: string, dataUrl: string, descriptors?: FontFaceDescriptors): void {
  const bytes = bytesOfBase64(dataUrl.slice(dataUrl.indexOf(",") + 1));
  document.fonts.add(new FontFace(family, bytes, descriptors));
}
