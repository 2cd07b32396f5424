// Lets <gap-lab> show a claim, and Share share one.

import { html } from "lit";
import { controlsIn } from "../../lab/element/attributes.ts";
import { registerLabFeature } from "../../lab/element/features.ts";
import type { ClaimView } from "../../lab/share/view.ts";
import "./conjecture.ts";
import type { Conjecture } from "./conjecture.ts";
import { claimLatex } from "./latex.ts";

registerLabFeature<ClaimView>({
  name: "claim",
  title: "A claim",
  render: ({ claim, document, controls }) =>
    document &&
    html`<gap-conjecture .claim=${claim} .document=${document} .controls=${controlsIn(controls)}></gap-conjecture>`,
  viewOf({ claim, document }, root) {
    const edited = root?.querySelector<Conjecture>("gap-conjecture")?.claim;
    return document && { claim: edited ?? claim, scenario: document.scenario };
  },
  markupOf: ({ claim, scenario }) => ({ attributes: { claim }, json: scenario }),
  latexOf: claimLatex,
});
