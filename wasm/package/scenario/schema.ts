import * as v from "valibot";
import { InputError } from "../support/errors.ts";
import {
  conform,
  fieldOf,
  fields,
  flag,
  kinds,
  listOf,
  mustBe,
  numbers,
  table,
  text,
  typed,
  word,
} from "./shapes.ts";
import { type Scenario, scenarioVersion } from "./types.ts";

const { optional } = v;

const common = {
  version: v.pipe(
    v.picklist([scenarioVersion, String(scenarioVersion)], mustBe(String(scenarioVersion))),
    v.transform(() => scenarioVersion as 1),
  ),
  title: optional(text),
  notes: optional(text),
};

const labels = listOf(
  v.pipe(v.union([text, v.number()], mustBe("a name")), v.toString()),
  "a list of names",
);
const noise = optional(typed);
const gibbsRule = { reference: optional(numbers), lambda: optional(typed) };

const finite = fields({
  ...common,
  space: optional(word("finite")),
  points: optional(labels),
  models: optional(labels),
  loss: table,
  n: typed,
  data: kinds({
    iid: fields({ kind: word("iid"), p: numbers }),
    markov: fields({ kind: word("markov"), initial: numbers, transition: table }),
    mixture: fields({ kind: word("mixture"), weights: numbers, components: table }),
    table: fields({ kind: word("table"), p: numbers }),
  }),
  algorithm: kinds({
    gibbs: fields({ kind: word("gibbs"), ...gibbsRule, noise }),
    erm: fields({ kind: word("erm"), noise }),
    constant: fields({ kind: word("constant"), p: numbers, noise }),
    table: fields({ kind: word("table"), rows: table, noise }),
    memoriser: fields({ kind: word("memoriser"), noise }),
    contrarian: fields({ kind: word("contrarian"), noise }),
    online: fields({ kind: word("online"), ...gibbsRule, discount: typed, noise }),
  }),
  gibbs: optional(fields({ ...gibbsRule, dependsOnData: optional(flag) })),
  worstCase: optional(
    fields({ reference: optional(numbers), beta: optional(typed), dependsOnModel: optional(flag) }),
  ),
  focus: optional(
    fields({
      dataset: optional(numbers),
      model: optional(typed),
      alpha: optional(typed),
      modelMeasures: optional(table),
      pointMeasures: optional(table),
    }),
  ),
});

const normal = fields({ mean: numbers, covariance: table });
const normals = listOf(normal, "a list of two Gaussian measures");
const gaussianGibbsRule = {
  reference: optional(v.lazy((input) => (typeof input === "string" ? word("lebesgue") : normal))),
  lambda: optional(typed),
};

const gaussian = fields({
  ...common,
  space: word("gaussian"),
  n: typed,
  data: normal,
  algorithm: kinds({
    gibbs: fields({ kind: word("gibbs"), ...gaussianGibbsRule }),
    shrinkage: fields({ kind: word("shrinkage"), gain: typed, offset: numbers, covariance: table }),
  }),
  gibbs: optional(fields({ ...gaussianGibbsRule, dependsOnData: optional(flag) })),
  worstCase: optional(
    fields({ reference: optional(normal), beta: optional(typed), dependsOnModel: optional(flag) }),
  ),
  focus: optional(
    fields({
      dataset: optional(table),
      model: optional(numbers),
      alpha: optional(typed),
      modelMeasures: optional(normals),
      pointMeasures: optional(normals),
    }),
  ),
});

/** Checks the shape of a scenario, and returns it with its numbers still as they were typed. */
export function readScenario(input: unknown): Scenario {
  const version = fieldOf(input, "version");
  if (["number", "string"].includes(typeof version) && Number(version) > scenarioVersion) {
    const detail = `is ${version}, but this Gap Lab reads version ${scenarioVersion}`;
    throw new InputError("version", `${detail}. Open the scenario in a newer Gap Lab`);
  }
  const space = fieldOf(input, "space") ?? "finite";
  const name = typeof space === "string" && space.trim().toLowerCase();
  if (name !== "finite" && name !== "gaussian") {
    throw new InputError("space", mustBe("finite or gaussian")({ input: space }));
  }
  return conform(name === "gaussian" ? gaussian : finite, input, "The scenario");
}
