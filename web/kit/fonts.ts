/** Declares a font from the data URL that the build inlined. Bytes need no request or permission. */
export function addFont(family: string, dataUrl: string, descriptors?: FontFaceDescriptors): void {
  const base64 = dataUrl.slice(dataUrl.indexOf(",") + 1);
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  document.fonts.add(new FontFace(family, bytes, descriptors));
}
