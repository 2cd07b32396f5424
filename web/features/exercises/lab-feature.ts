// Lets <gap-lab> show an exercise, and Share share one.

import { html } from "lit";
import { registerLabFeature } from "../../lab/element/features.ts";
import type { ExerciseView } from "../../lab/share/view.ts";
import "./exercise.ts";

registerLabFeature<ExerciseView>({
  name: "exercise",
  overridesOthers: true,
  title: "An exercise",
  render: ({ exercise, seed }) =>
    html`<gap-exercise .exercise=${exercise} .seed=${seed}></gap-exercise>`,
  viewOf: ({ exercise = "", seed }) => ({ exercise, seed }),
  markupOf: ({ exercise, seed }) =>
    typeof exercise === "string"
      ? { attributes: { exercise, seed } }
      : { attributes: { seed }, json: exercise },
});
