import { exampleFor } from "../../../web/content/results.ts";
import { Display } from "../../../web/kit/display.ts";
import { FigureChoices } from "../../../web/kit/figure-choices.ts";
import { figures } from "../../../web/result/figure-panel.ts";
import { checkSubject } from "../../../web/result/subject.ts";

export function displayIn(unit) {
  return Object.assign(new Display(), { unit });
}

/** What a figure of a result exports as CSV, on the result's own example. */
export async function tableOf(name, id, { asPrinted = false, unit = "nats", chosen = "" } = {}) {
  const scenario = exampleFor(id);
  const { subject } = await checkSubject(id, asPrinted, scenario, {});
  const choices = new FigureChoices(chosen, { scenario, original: scenario });
  const figure = figures.get(name);
  const data = await figure.load(subject, {});
  return figure.table(data, { ...subject, display: displayIn(unit), choices });
}
