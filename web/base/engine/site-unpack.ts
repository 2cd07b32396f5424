import { inflateSync } from "fflate";

async function unpackNatively(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  // A Blob's stream would go through another process.
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The browser's own unpacking is much faster, but a page that is being printed cannot wait for it. */
export const unpack = typeof document === "undefined" ? unpackNatively : inflateSync;
