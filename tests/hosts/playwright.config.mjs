import common from "../playwright.config.mjs";

export default { ...common, testDir: ".", outputDir: "../../test-results/hosts", timeout: 300_000 };
