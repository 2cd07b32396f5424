import type { CheckedChain } from "./lines.ts";

/** A sentence or two on how the proof fares on the scenario. */
export function summaryOf({ lines, firstBreak, isTrueAnyway }: CheckedChain): string {
  const broken = lines[firstBreak];
  if (!broken) {
    if (lines.some((line) => line.verdict === "not-computed")) {
      return "Some lines cannot be computed for this kind of example.";
    }
    return lines.some((line) => line.needs.some((hypothesis) => !hypothesis.met))
      ? "A hypothesis is unmet, yet every line still checks on this example."
      : "Every line checks on this example.";
  }
  if (broken.reason === undefined) {
    return "The proof cannot start: its first line is undefined on this example.";
  }
  const fault = broken.verdict === "fails" ? "is false" : "is undefined";
  const isExplained = broken.needs.some((hypothesis) => !hypothesis.met);
  const cause = isExplained ? ", because a hypothesis that it needs is unmet" : " on this example";
  const outcome = isTrueAnyway ? " The statement happens to be true anyway." : "";
  return `The proof breaks at line ${firstBreak + 1}, which ${fault}${cause}.${outcome}`;
}
