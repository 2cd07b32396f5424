// `npm run bench` runs every part. `npm run bench -- research`, `regression` or `lecture` runs one.

import { announce, run } from "../../wasm/toolchain/process.mjs";

const isChosen = (part) => (process.argv[2] ?? part) === part;

// Only the lecture part needs the site.
run("node", [isChosen("lecture") ? "web/site/build/build.mjs" : "wasm/toolchain/build.mjs"]);

// Imported late, because they need what the build installs.
if (isChosen("research")) {
  announce("Research size: 4 points and 32 models");
  (await import("./research-size.mjs")).benchmarkResearchSize();
}
if (isChosen("regression")) {
  announce("Regression: a lecture's size, and the limit");
  (await import("./regression-size.mjs")).benchmarkRegressionSize();
}
if (isChosen("lecture")) {
  announce("Lecture size: every result's default example, in Chromium");
  await (await import("./lecture-size.mjs")).benchmarkLectureSize();
}
