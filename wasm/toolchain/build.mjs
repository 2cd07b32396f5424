// Installs what is missing, then builds dist/. `build.mjs package` or `site` builds only that part.

import { installEnvironment, installPackages } from "./install.mjs";

installEnvironment("environment.yml");
installPackages();

// Imported late, because they need the packages installed above.
const { buildModule } = await import("./module.mjs");
const { bundlePackage, bundleSite } = await import("./bundle.mjs");

buildModule();
const part = process.argv[2];
if (part !== "site") {
  await bundlePackage();
}
if (part !== "package") {
  await bundleSite();
}
