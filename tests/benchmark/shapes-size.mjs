import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/toolchain/process.mjs";
import { compare, measureNumPy, measurePackage } from "./compare.mjs";
import { shapes } from "./shapes.mjs";

/** What numpy_terms.py computes. */
const nineTerms = [
  "gen",
  "mutual",
  "lautum",
  ...["Gibbs", "GibbsPTheta", "GibbsW"].flatMap((tilt) => [`D_W_${tilt}`, `D_PTheta_${tilt}`]),
];

const whatIsTimed = `\
NumPy computes nine terms: ${nineTerms.join(", ")}.
The lab computes the same nine, and then its full report: every term and hypothesis of every result.
With shortcuts, NumPy too leaves out the rarest datasets, and sums a chain by histogram.`;

export function benchmarkShapes() {
  const folder = join(root, "build", "benchmark");
  mkdirSync(folder, { recursive: true });
  const file = join(folder, "shape.json");
  const rows = Object.entries(shapes).map(([shape, scenario]) => {
    writeFileSync(file, JSON.stringify(scenario));
    const { n, loss } = scenario;
    const [report, sameTerms, withShortcuts, numPy] = compare({
      "the full report": () => measurePackage(file, String(n)),
      "the same terms": () => measurePackage(file, String(n), nineTerms),
      "NumPy with shortcuts": () => measureNumPy("numpy_terms.py", file, String(n), "--shortcuts"),
      NumPy: () => measureNumPy("numpy_terms.py", file, String(n)),
    });
    const row = {
      size: `${loss.length} × ${loss[0].length}, n = ${n}`,
      "NumPy ms": numPy.ms,
      "NumPy MB": numPy["peak MB"],
      "same terms ms": sameTerms.ms,
      "same terms ×": Number(sameTerms["× NumPy"]),
      "shortcuts ms": withShortcuts.ms,
      "shortcuts ×": Number((withShortcuts.ms / sameTerms.ms).toFixed(2)),
      "report ms": report.ms,
      "report ×": Number(report["× NumPy"]),
      "report MB": report["peak MB"],
    };
    return [shape, row];
  });
  console.log(whatIsTimed);
  console.table(Object.fromEntries(rows));
}
