import { html } from "lit";
import { inlineStyle } from "../../base/ui/inline-style.ts";
import remarks from "../../content/corrections/remarks.md";
import "../../features/course/corrections/correction.ts";
import { corrections } from "../../features/course/corrections/corrections.ts";
import type { Page } from "../page.ts";

export default {
  title: "Corrections",
  render: () => html`<article style=${inlineStyle({ "max-width": "62em", margin: "1.5em auto 0" })}>
    <h1>Five corrections</h1>
    <div class="reading">
      <p>
        In five places the lab checks a statement that differs from the one we read. Two are
        statements that need a repair. Three are slips of a single symbol, and the paper’s own
        argument shows what was meant. None of them touches the method.
      </p>
      <p>
        We read a machine transcription of version 1, so the slips may be the transcription’s and
        not the authors’. A second version of the paper exists, which we have not read. Each
        counterexample below is a fair coin and a learner that leans towards the side that it saw,
        so that you can check us by hand.
      </p>
    </div>
    ${corrections.map((correction) => html`<gap-correction .correction=${correction}></gap-correction>`)}
    <h2>Smaller remarks</h2>
    <gap-long-prose class="reading" .html=${remarks.html}></gap-long-prose>
  </article>`,
} satisfies Page;
