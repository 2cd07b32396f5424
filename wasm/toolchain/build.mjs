// Installs what is missing, then builds dist/. `build.mjs package` or `site` builds only that part.

import { installEnvironment, installPackages } from "./install.mjs";
import { stop } from "./process.mjs";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  stop(`Gap Lab needs Node 20.19 or later, not ${process.version}. Get it at https://nodejs.org`);
}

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
