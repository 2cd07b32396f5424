import { deflateRawSync } from "node:zlib";

/** Writes the format of web/lab/share/link.ts, which only a bundler can load. */
export function packView(view) {
  const body = `1.${deflateRawSync(JSON.stringify(view)).toString("base64url")}`;
  let fnv1a = 0x811c9dc5;
  for (const byte of Buffer.from(body)) {
    fnv1a = Math.imul(fnv1a ^ byte, 0x01000193);
  }
  return `${body}.${(fnv1a >>> 0).toString(16).padStart(8, "0")}`;
}
