// Defines <gap-lab>, with every feature that it can show in place of a result.

import "./conjectures/lab-feature.ts";
import "./exercises/lab-feature.ts";
import "../lab/element/lab.ts";
