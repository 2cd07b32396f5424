import type { FiniteScenario } from "#package";

const mostNamesShown = 6;

function namesInWords(heading: string, names: readonly string[] | undefined): string {
  if (!names) {
    return "";
  }
  const others = names.length > mostNamesShown ? ` and ${names.length - mostNamesShown} more` : "";
  return `${heading}: ${names.slice(0, mostNamesShown).join(" · ")}${others}.`;
}

/** The points and models of an example, if it names them. */
export function summary({ points, models }: FiniteScenario): string {
  return `${namesInWords("Points", points)} ${namesInWords("Models", models)}`;
}
