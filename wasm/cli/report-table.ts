import { type Assertion, type Claim, type Report, titleOf, type Value } from "../package/index.ts";

function shown(value: Value): string {
  if (value === null) {
    return "undefined";
  }
  return typeof value === "number" ? String(Number(value.toPrecision(7))) : value;
}

function row(title: string, verdict: string, rest: string): string {
  return `${title.padEnd(31)}${verdict.padEnd(16)}${rest}`.trimEnd();
}

function sides({ lhs, relation, rhs }: Claim): string {
  return `${shown(lhs).padStart(14)} ${relation.padEnd(2)} ${shown(rhs)}`;
}

function linesOf(title: string, assertion: Assertion, showsTerms: boolean): string[] {
  const { verdict, claims, hypotheses, conclusion, reason } = assertion;
  const lines = claims.length === 0 ? [row(title, verdict, "")] : [];
  for (const [index, claim] of claims.entries()) {
    const part = claims.length > 1 ? ` (${"ab"[index]})` : "";
    lines.push(row(title + part, claim.verdict, sides(claim)));
    for (const { name, value } of showsTerms ? claim.terms : []) {
      lines.push(`    ${name.padEnd(43)}${shown(value).padStart(14)}`);
    }
  }
  const unmet = hypotheses.find((hypothesis) => !hypothesis.met);
  if (unmet) {
    lines.push(`    needs: ${unmet.text}`, `    but:   ${unmet.witness}`);
  } else if (conclusion?.met === false || reason) {
    lines.push(`    ${reason ?? conclusion?.witness}`);
  }
  return lines;
}

export function reportTable(report: Report, title: string, showsTerms: boolean): string {
  const quantities = Object.entries(report.quantities).map(
    ([name, value]) => `  ${name.padEnd(13)}${shown(value)}`,
  );
  const results = report.results.flatMap((result) => [
    ...linesOf(titleOf(result.id), result, showsTerms),
    ...(result.asPrinted ? linesOf("  as printed", result.asPrinted, showsTerms) : []),
  ]);
  const counts = new Map<string, number>();
  for (const { verdict } of report.results) {
    counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  }
  const summary = [...counts].map(([verdict, count]) => `${verdict}: ${count}`).join(", ");
  return [
    title,
    ...quantities,
    "  Information is in nats. Values are rounded to 7 digits; --json has them all.",
    "",
    row("Result", "Verdict", `${"left side".padStart(14)}    right side`),
    ...results,
    "",
    summary,
  ].join("\n");
}
