import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installEnvironment } from "../../wasm/toolchain/install.mjs";
import { root, stop } from "../../wasm/toolchain/process.mjs";
import { buildNatively } from "../tools/cpp.mjs";

const inFolder = (name) => join(root, "tests/benchmark", name);
const roundCount = 3;
const workloadFile = inFolder("workload.json");

function measure(program, args, options) {
  return JSON.parse(execFileSync(program, args, { encoding: "utf8", ...options }));
}

function contenders() {
  const settings = ["-DCMAKE_BUILD_TYPE=Release", "-DGAPLAB_TESTS=ON"];
  const native = join(
    buildNatively("release", "native_terms", settings).folder,
    "tests/benchmark/native_terms",
  );
  const python = join(installEnvironment("tests/benchmark/environment.yml"), "bin/python");
  // These two would keep OpenBLAS from using the best kernels for the processor.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
  const env = { ...inherited, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  const { loss, data, algorithm, gibbs } = JSON.parse(readFileSync(workloadFile, "utf8"));
  const numbers = [
    loss,
    data.p,
    algorithm.reference,
    gibbs.reference,
    algorithm.lambda,
    gibbs.lambda,
  ];
  const inputFor = (n) => [loss.length, loss[0].length, n, ...numbers.flat(2)].join(" ");
  return {
    WebAssembly: (n) => measure(process.execPath, [inFolder("package-terms.mjs"), workloadFile, n]),
    native: (n) => measure(native, [], { input: inputFor(n) }),
    NumPy: (n) => measure(python, [inFolder("numpy_terms.py"), workloadFile, n], { env }),
  };
}

function requireAgreement(name, values, expected) {
  for (const [term, value] of Object.entries(values)) {
    if (!(Math.abs(value - expected[term]) <= 1e-11 + 1e-9 * Math.abs(value))) {
      stop(`${name} has ${term} = ${value}, but the package has ${expected[term]}`);
    }
  }
}

/** The programs take turns, so that a busy spell on a shared machine slows them all alike. */
function fastestRuns(programs, n) {
  const rounds = Array.from({ length: roundCount }, () =>
    programs.map(([name, run]) => ({ name, ...run(n) })),
  );
  return programs.map((_, index) => {
    const runs = rounds.map((round) => round[index]);
    return runs.toSorted((first, second) => first.milliseconds - second.milliseconds)[0];
  });
}

export function benchmarkResearchSize() {
  const programs = Object.entries(contenders());
  const rows = [];
  for (const n of ["100", "216"]) {
    const runs = fastestRuns(programs, n);
    for (const { name, values } of runs.slice(1)) {
      requireAgreement(name, values, runs[0].values);
    }
    for (const { name, milliseconds, megabytes } of runs) {
      const speed = (runs.at(-1).milliseconds / milliseconds).toFixed(2);
      rows.push({
        n,
        name,
        ms: Math.round(milliseconds),
        "peak MB": Math.round(megabytes),
        "× NumPy": speed,
      });
    }
  }
  console.table(rows);
}
