import { FigureChoices } from "../../../../web/base/figure/choices.ts";
import { Display } from "../../../../web/base/ui/display.ts";
import { exampleFor } from "../../../../web/lab/catalogue/results.ts";
import { figureNamed } from "../../../../web/lab/figures/registry.ts";
import { checkSubject } from "../../../../web/lab/result/subject.ts";
import { outlines } from "../../content/support.ts";

function displayIn(unit) {
  return Object.assign(new Display(), { unit });
}

/** What a figure of a result exports as CSV, on the result's own example. */
export async function tableOf(name, id, { asPrinted = false, unit = "nats", chosen = "" } = {}) {
  const scenario = exampleFor(id);
  const { subject } = await checkSubject(id, asPrinted, scenario, {});
  const choices = new FigureChoices(chosen, { scenario, original: scenario });
  const figure = figureNamed(name, scenario);
  const data = await figure.load(subject, {});
  return figure.table(data, { ...subject, display: displayIn(unit), choices });
}

/** A hypothesis of a result's corrected or printed form, with its kind and measures. */
export function hypothesisOf(id, name) {
  const { corrected, printed } = outlines.find((outline) => outline.id === id);
  return [...corrected.hypotheses, ...(printed?.hypotheses ?? [])].find(
    (each) => each.name === name,
  );
}
