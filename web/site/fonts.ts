// gaplab.js has no room for these, and relies on the reader's own fonts.

import math from "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2?subset";
import italic from "@fontsource/stix-two-text/files/stix-two-text-latin-400-italic.woff2?inline";
import regular from "@fontsource/stix-two-text/files/stix-two-text-latin-400-normal.woff2?inline";
import bold from "@fontsource/stix-two-text/files/stix-two-text-latin-600-normal.woff2?inline";
import { bytesOfBase64 } from "#package";

/** Declares a font from the data URL that the build inlined. Bytes need no request or permission. */
function addFont(family: string, dataUrl: string, descriptors?: FontFaceDescriptors): void {
  const bytes = bytesOfBase64(dataUrl.slice(dataUrl.indexOf(",") + 1));
  document.fonts.add(new FontFace(family, bytes, descriptors));
}

addFont("Gap Lab Math", math);
addFont("Gap Lab Text", regular);
addFont("Gap Lab Text", italic, { style: "italic" });
addFont("Gap Lab Text", bold, { weight: "600" });
