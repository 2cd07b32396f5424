import { fileURLToPath } from "node:url";

// Relative to the bundled command, dist/package/cli.js. The bundler would take a literal in
// `new URL` for a file to include.
const relativePath = "../site/";

export const siteFolder = fileURLToPath(new URL(relativePath, import.meta.url));
