import { descentDefaults } from "#core/facts.js";
import { runJob, type WorkOptions } from "../../core.ts";
import { readNumber, readWholeNumber, type Typed } from "../../expressions/number.ts";

/** Noisy gradient descent on the line, with the loss (x − θ)². See docs/gaussian.md. */
export interface DescentSettings {
  method: "langevin" | "sgd";
  /** Standard normal points, or ±1 with equal chances. */
  data?: "gaussian" | "signs";
  n?: Typed;
  /** The step size η. */
  rate?: Typed;
  lambda?: Typed;
  batch?: Typed;
  start?: Typed;
  steps?: Typed;
  runs?: Typed;
  seed?: Typed;
}

export interface DescentFrame {
  /** Measured on runs that each drew their own dataset, with a 95% confidence interval. */
  gen: number;
  genLow: number;
  genHigh: number;
  exactGen: number;
  /** λ(I + L) of Langevin dynamics. NaN for SGD. */
  information: number;
  /** Of the runs that share one dataset: a histogram, some of the iterates, and their moments. */
  density: number[];
  iterates: number[];
  mean: number;
  variance: number;
  kurtosis: number;
}

export interface DescentRecord {
  /** The dataset that the cloud of iterates is trained on. */
  dataset: number[];
  sampleMean: number;
  /** Of the Gibbs measure with Lebesgue reference at λ. */
  gibbsVariance: number;
  /** Of the iterates in the long run. */
  limitVariance: number;
  /** The ends of every histogram. */
  from: number;
  to: number;
  /** One for the start, and one for each step. */
  frames: DescentFrame[];
}

/** Runs Langevin dynamics or minibatch SGD many times. The same seed gives the same record. */
export function runDescent(
  settings: DescentSettings,
  options: WorkOptions = {},
): Promise<DescentRecord> {
  type NumberName = Exclude<keyof DescentSettings, "method" | "data">;
  const read = (name: NumberName) => readNumber(settings[name] ?? descentDefaults[name], name);
  // The core checks the range of each count. Only the way that one is written is checked here.
  const count = (name: NumberName) => {
    const typed = settings[name];
    return typeof typed === "string" ? readWholeNumber(typed, name, 0) : read(name);
  };
  return runJob(
    (core) =>
      core.startDescent({
        method: String(settings.method),
        data: String(settings.data ?? descentDefaults.data),
        n: count("n"),
        rate: read("rate"),
        lambda: read("lambda"),
        batch: count("batch"),
        start: read("start"),
        steps: count("steps"),
        runs: count("runs"),
        seed: count("seed"),
      }),
    (descent) => descent.record(),
    options,
  );
}
