// Importing this lets the engine run the whole package. gaplab.js is too small for that.

import * as wholePackage from "#package/published";
import * as api from "./api.ts";
import { functions } from "./functions.ts";

// The page keeps its own `check` and `evaluate`.
Object.assign(functions, wholePackage, api);
