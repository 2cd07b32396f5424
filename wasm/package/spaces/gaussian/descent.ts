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
  const read = (name: keyof DescentSettings, otherwise: number) =>
    readNumber(settings[name] ?? otherwise, name);
  // The core knows the range of each count.
  const count = (name: keyof DescentSettings, otherwise: number) => {
    const typed = settings[name] ?? otherwise;
    return typeof typed === "string" ? readWholeNumber(typed, name, 0) : readNumber(typed, name);
  };
  return runJob(
    (core) =>
      core.startDescent({
        method: String(settings.method),
        data: String(settings.data ?? "gaussian"),
        n: count("n", 4),
        rate: read("rate", 0.25),
        lambda: read("lambda", 1),
        batch: count("batch", 1),
        start: read("start", 2),
        steps: count("steps", 30),
        runs: count("runs", 4000),
        seed: count("seed", 1),
      }),
    (descent) => descent.record(),
    options,
  );
}
