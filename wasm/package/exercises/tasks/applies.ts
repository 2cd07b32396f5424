import { titleOf } from "../../checking/catalogue.ts";
import { check } from "../../checking/check.ts";
import type { Hypothesis } from "../../checking/report.ts";
import { capitalised } from "../../support/words.ts";
import { outlineOf } from "../prose.ts";
import type { ExerciseOf } from "../schema.ts";
import type { Setting } from "../setting.ts";
import { literal } from "../text.ts";
import type { ChoiceTask } from "../types.ts";

function objection({ text, tex, met, witness }: Hypothesis): ChoiceTask["options"][number] {
  // Absolute continuity is easier to read in symbols than in words.
  const gloss = tex.includes("\\sim") ? " (absolute continuity both ways)" : "";
  const hypothesis = /\\(ll|sim)/.test(tex) ? `$${tex}$${gloss}` : `“${text}”`;
  return {
    text: `No: the hypothesis ${hypothesis} fails`,
    isRight: !met,
    says: met ? "That hypothesis is met here." : literal(witness ? `${capitalised(witness)}.` : ""),
  };
}

/** Any hypothesis that is unmet is a right reason. */
export async function appliesTask(
  setting: Setting,
  { result }: ExerciseOf<"applies">,
): Promise<ChoiceTask> {
  const { id } = await outlineOf(result);
  const { results } = await check(setting.scenario, { ...setting.options, results: [id] });
  const hypotheses = results[0]?.hypotheses ?? [];
  const applies = hypotheses.every(({ met }) => met);
  const yes = {
    text: `Yes: every hypothesis of ${titleOf(id)} is met`,
    isRight: applies,
    says: applies ? "" : "A hypothesis fails here. Test each one against the numbers.",
  };
  return { type: "choice", options: [yes, ...hypotheses.map(objection)] };
}
