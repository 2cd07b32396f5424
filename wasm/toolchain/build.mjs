// Installs what is missing, then builds dist/core and dist/package.
// `build.mjs tools` stops after installing, and `build.mjs core` after dist/core.

import { installEnvironment, installPackages } from "./install.mjs";
import { buildModule } from "./module.mjs";

const lastStep = process.argv[2] ?? "package";

installEnvironment("environment.yml");
installPackages();
if (lastStep !== "tools") {
  await buildModule();
}
if (lastStep === "package") {
  // Imported late, because it needs the packages installed above.
  const { bundlePackage } = await import("./package.mjs");
  await bundlePackage();
}
