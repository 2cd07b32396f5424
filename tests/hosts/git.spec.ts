import { pathToFileURL } from "node:url";
import { root } from "../../wasm/toolchain/process.mjs";
import { expectInstallable } from "./installed.ts";
import { compilingTimeout, test } from "./tools.ts";

test("the last commit installs from a git URL", async ({ page, folder }) => {
  test.setTimeout(compilingTimeout);
  await expectInstallable(page, folder, `git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
});
