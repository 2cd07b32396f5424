// `npm run bench` runs both parts; `npm run bench -- research` or `-- lecture` runs one.

import { announce, run } from "../../wasm/toolchain/process.mjs";

run("node", ["web/site/build/build.mjs"]);
const part = process.argv[2];

// Imported late, because they need what the build installs.
if (part !== "lecture") {
  announce("Research size: 4 points and 32 models");
  (await import("./research-size.mjs")).benchmarkResearchSize();
}
if (part !== "research") {
  announce("Lecture size: every result's default example, in Chromium");
  await (await import("./lecture-size.mjs")).benchmarkLectureSize();
}
