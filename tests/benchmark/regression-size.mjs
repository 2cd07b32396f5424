import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/toolchain/process.mjs";
import { compare, measureNumPy, measurePackage } from "./compare.mjs";

/** Bayes' rule for a polynomial with p coefficients, at m even inputs. */
function scenarioOf(m, p) {
  const inputs = Array.from({ length: m }, (_, index) => -1 + (2 * index) / (m - 1));
  const truth = inputs.map((x) => Math.sin(3 * x));
  const sigma = 0.25;
  return {
    version: 1,
    space: "regression",
    inputs,
    features: { kind: "polynomial", degree: p - 1 },
    data: { truth, sigma },
    algorithm: { kind: "gibbs" },
    gibbs: { reference: { mean: 0, covariance: 1 }, lambda: (2 * sigma ** 2) / m },
    worstCase: { reference: { mean: truth, covariance: 0.1 }, beta: 0.5 },
  };
}

export function benchmarkRegressionSize() {
  const folder = join(root, "build", "benchmark");
  mkdirSync(folder, { recursive: true });
  const sizes = [
    { m: 30, p: 15 },
    { m: 200, p: 200 },
  ];
  const rows = sizes.flatMap(({ m, p }) => {
    const file = join(folder, `regression-${m}.json`);
    writeFileSync(file, JSON.stringify(scenarioOf(m, p)));
    return compare({
      WebAssembly: () => measurePackage(file, "1"),
      NumPy: () => measureNumPy("numpy_regression.py", file, "1"),
    }).map((row) => ({ m, p, ...row }));
  });
  console.table(rows);
}
