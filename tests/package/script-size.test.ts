import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

test("gaplab.js is at most 450 kB gzipped", () => {
  const script = readFileSync(new URL("../../dist/site/gaplab.js", import.meta.url));
  expect(gzipSync(script).length).toBeLessThanOrEqual(450_000);
});
