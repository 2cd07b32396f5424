import { fileURLToPath } from "node:url";

// Relative to the bundled command, dist/package/cli.js.
const relativePath = "../site/";

export const siteFolder = fileURLToPath(new URL(relativePath, import.meta.url));
