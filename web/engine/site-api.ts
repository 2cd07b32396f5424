// Importing this lets the engine run the whole package. gaplab.js is too small for that.

import * as wholePackage from "#wasm/index.ts";
import { functions } from "./functions.ts";

Object.assign(functions, wholePackage);
