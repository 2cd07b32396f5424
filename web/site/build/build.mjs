// `npm run build` builds all of dist/. `npm run build -- package` or `site` builds only that part.

import { requireSupportedMachine } from "../../../wasm/toolchain/machine.mjs";
import { run } from "../../../wasm/toolchain/process.mjs";

const part = process.argv[2];

requireSupportedMachine();
run(process.execPath, ["wasm/toolchain/build.mjs", part === "site" ? "core" : "package"]);
if (part !== "package") {
  // Imported late, because it needs the packages installed above.
  const { bundleSite } = await import("./bundle.mjs");
  await bundleSite();
}
