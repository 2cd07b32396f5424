import { html, nothing, type TemplateResult } from "lit";
import type { ExerciseSummary } from "#package";
import { progress, type Standing } from "./progress.ts";

export const kindLabels: Record<ExerciseSummary["kind"], string> = {
  compute: "Compute",
  predict: "Predict",
  construct: "Construct",
  fault: "Find the fault",
  order: "Order the steps",
  applies: "Does it apply?",
};

const looks = {
  tried: { mark: "○", words: "Started", tone: "muted" },
  revealed: { mark: "○", words: "Solution seen", tone: "muted" },
  solved: { mark: "✓", words: "Solved", tone: "caution" },
  mastered: { mark: "★", words: "Mastered", tone: "good" },
};

export function standingBadge(standing: Standing): TemplateResult | typeof nothing {
  if (standing === "new") {
    return nothing;
  }
  const { mark, words, tone } = looks[standing];
  return html`<span class="small ${tone}"><span aria-hidden="true">${mark}</span>&nbsp;${words}</span>`;
}

export function addressOf(id: string, seed = progress.seedToResume(id)): string {
  return `#/exercises/${id}?seed=${seed}`;
}
