import { jobs } from "../wasm/toolchain/process.mjs";
import { markdown } from "../web/site/build/markdown.mjs";

export default {
  plugins: [markdown()],
  test: {
    include: ["tests/**/*.test.ts"],
    maxWorkers: jobs,
    testTimeout: 120_000,
    // The built package is tested as Node loads it.
    server: { deps: { external: [/\/dist\/package\//] } },
  },
};
