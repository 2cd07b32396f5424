import { markdown } from "../wasm/toolchain/markdown.mjs";

export default {
  plugins: [markdown()],
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 120_000,
    // The built package is tested as Node loads it.
    server: { deps: { external: [/\/dist\/package\//] } },
  },
};
