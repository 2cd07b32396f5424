// Defines <gap-lab>, with every feature that it can show beside a result.

import "../lab/element/lab.ts";
