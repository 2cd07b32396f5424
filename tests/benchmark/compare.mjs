// Times programs that compute the same terms, each in a process of its own.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root, stop } from "../../wasm/toolchain/process.mjs";

const roundCount = 3;

export const inFolder = (name) => join(root, "tests/benchmark", name);

export function measure(program, args, options) {
  return JSON.parse(execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8, ...options }));
}

/** Times the terms named, or without any the full report. */
export function measurePackage(scenarioFile, n, terms = []) {
  return measure(process.execPath, [inFolder("package-terms.mjs"), scenarioFile, n, ...terms]);
}

/** Runs a script on one thread, in the environment that a file describes. */
export function measurePython(environment, script, args) {
  const python = join(installEnvironment(environment), "bin/python");
  // These two would keep OpenBLAS from using the best kernels for the processor.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
  const env = { ...inherited, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  // -B keeps Python from writing its cache into the checkout.
  return measure(python, ["-B", inFolder(script), ...args], { env });
}

export function measureNumPy(script, scenarioFile, n, ...flags) {
  return measurePython("tests/benchmark/environment.yml", script, [scenarioFile, n, ...flags]);
}

function requireAgreement(name, values, expected) {
  for (const [term, value] of Object.entries(values)) {
    const isClose = Math.abs(value - expected[term]) <= 1e-11 + 1e-9 * Math.abs(value);
    if (!isClose && value !== expected[term]) {
      stop(`${name} has ${term} = ${value}, but the package has ${expected[term]}`);
    }
  }
}

/** The programs take turns, so that a busy spell on a shared machine slows them all alike. */
function fastestRuns(programs) {
  const rounds = Array.from({ length: roundCount }, () =>
    programs.map(([name, run]) => ({ name, ...run() })),
  );
  return programs.map((_, index) => {
    const runs = rounds.map((round) => round[index]);
    return runs.toSorted((first, second) => first.milliseconds - second.milliseconds)[0];
  });
}

/** A table row for each program. The package must come first, and NumPy last. */
export function compare(programs) {
  const runs = fastestRuns(Object.entries(programs));
  for (const { name, values } of runs.slice(1)) {
    requireAgreement(name, values, runs[0].values);
  }
  return runs.map(({ name, milliseconds, megabytes }) => ({
    name,
    ms: Number(milliseconds.toFixed(1)),
    "peak MB": Math.round(megabytes),
    "× NumPy": (runs.at(-1).milliseconds / milliseconds).toFixed(2),
  }));
}
